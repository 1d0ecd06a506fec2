// The vendor's page. A doubtful sale gets a warning, never a refusal.

/** @import { Draft, Entry } from "../types.js" */
/** @import { Station } from "../station/station.js" */
/** @import { Journal } from "../station/journal.js" */
/** @import { Corrected } from "./rules.js" */

import { formatClock, readClock } from "../camptime.js";
import { copy, drawList, find, onTap, write } from "../dom.js";
import { isolate, say } from "../messages.js";
import { openStation } from "../station/frame.js";
import { ask, option } from "../station/sheet.js";
import { countsAt, endBefore, endsOf } from "./clock.js";
import { fix, locked, showHistory } from "./history.js";
import { askColour, colourButton, colourName, teamButton, teamChoices, teamName } from "./pieces.js";
import { correct } from "./rules.js";

const salesShown = 4;

/** One game at the vendor's table. */
class VendorPage {
  /** The team stays chosen for its next card. */
  team = 0;
  message = { text: say("say.vendor.chooseTeam"), warning: false };

  /**
   * @param {Station} station
   * @param {Journal} journal
   */
  constructor(station, journal) {
    this.station = station;
    this.journal = journal;
  }

  get ends() {
    return endsOf(this.journal.notebook.clock);
  }

  /** In order of arrival, with any that came after the end. */
  sales() {
    return correct(this.journal.records()).filter((entry) => entry.type === "sale" && !entry.void);
  }

  /** The sales that the stock and the credits go by. */
  countedSales() {
    const { ends } = this;
    return this.sales().filter((sale) => countsAt(ends, sale) !== undefined);
  }

  /** @param {Entry[]} sales @param {string} colour */
  stock(sales, colour) {
    return (
      this.journal.notebook.settings.maxNumber + 1 - sales.filter((sale) => sale.colour === colour).length
    );
  }

  /**
   * There is no purse while the standings are frozen. One is sure only if no base is silent.
   * @param {Entry[]} sales
   * @param {number} team
   */
  purse(sales, team) {
    const purse = this.journal.notebook.purses?.find((other) => other.team === team);
    const spent = sales.filter((sale) => sale.team === team).length;
    return purse && { credits: purse.funds - spent, sure: purse.sure && this.station.link.state === "live" };
  }

  /** @param {number} team */
  choose(team) {
    this.team = team;
    this.tell(say("say.vendor.chooseColour", { Team: teamName(this.journal.notebook, team) }));
  }

  /** @param {string} colour */
  sell(colour) {
    const [sale] = this.station.write(this.journal, [{ type: "sale", team: this.team, colour }]);
    const sales = this.countedSales();
    const purse = this.purse(sales, this.team);
    const end = endBefore(this.ends, sale.at);
    if (end) {
      this.tell(
        say(end.expected ? "say.vendor.perhapsLate" : "say.vendor.late", { Sale: this.describe(sale) }),
        true,
      );
      return;
    }
    const warnings = [
      this.stock(sales, colour) < 0 ? say("say.vendor.soldOut") : "",
      purse?.sure && purse.credits < 0 ? say("say.vendor.noCredit") : "",
    ].filter(Boolean);
    this.tell(
      [say("say.vendor.sold", { Sale: this.describe(sale) }), ...warnings].join(" "),
      warnings.length > 0,
    );
  }

  /** @param {string} id */
  undo(id) {
    const sale = this.sales().find((entry) => entry.id === id);
    if (sale) {
      this.station.write(this.journal, [{ type: "void", record: id }]);
      this.tell(say("say.vendor.undone", { Sale: this.describe(sale) }));
    }
  }

  /** @param {Draft[]} drafts */
  putRight(drafts) {
    this.station.write(this.journal, drafts);
    this.tell(say("say.vendor.corrected"));
  }

  /** @param {Corrected} sale */
  corrections(sale) {
    const { notebook } = this.journal;
    const title = () => this.describe(sale);
    return [
      option("team", say("say.vendor.fix.team"), async () =>
        fix(sale, { team: await ask({ layout: "teams", title, choices: teamChoices(notebook) }) }),
      ),
      option("colour", say("say.vendor.fix.colour"), async () =>
        fix(sale, { colour: await askColour(notebook.settings, title) }),
      ),
    ];
  }

  /** @param {Entry} sale */
  describe(sale) {
    return `${isolate(teamName(this.journal.notebook, sale.team))}: ${colourName(sale.colour)}`;
  }

  /** @param {string} text */
  tell(text, warning = false) {
    this.message = { text, warning };
    this.station.changed();
    find("#message").animate({ opacity: [0.2, 1] }, 200);
  }

  draw() {
    const { notebook } = this.journal;
    const sales = this.countedSales();
    write(find("#message"), this.message.text);
    find("#message").classList.toggle("warning", this.message.warning);
    this.drawTeams(sales);
    this.drawColours(sales);
    this.drawSales(this.sales());

    const { cue } = notebook;
    find("#banner-cue").hidden = !cue || this.journal.slips("waiting", "confirmed").length > 0;
    const values = { Team: teamName(notebook, cue?.team), Colour: colourName(cue?.colour) };
    write(find("#banner-cue"), say("say.vendor.cue", values));
  }

  /** @param {Entry[]} sales */
  drawTeams(sales) {
    const teams = this.journal.notebook.teams.map((team) => {
      const purse = this.purse(sales, team.id);
      const credits = purse && say("say.vendor.credits", { Count: Math.max(0, purse.credits) });
      return { team, chosen: team.id === this.team, note: credits ? (purse.sure ? "" : "≈ ") + credits : "" };
    });
    drawList(find("#teams"), teams, ({ team, chosen, note }) => {
      const element = teamButton(team, note);
      element.setAttribute("aria-pressed", String(chosen));
      return element;
    });
  }

  /** @param {Entry[]} sales */
  drawColours(sales) {
    const { settings } = this.journal.notebook;
    const colours = settings.colours.map((colour) => ({
      colour,
      left: this.stock(sales, colour),
      off: !this.team,
    }));
    drawList(find("#colours"), colours, ({ colour, left, off }) => {
      const element = colourButton(settings, colour, say("say.vendor.left", { Count: Math.max(0, left) }));
      element.toggleAttribute("disabled", off);
      return element;
    });
  }

  /** @param {Entry[]} sales */
  drawSales(sales) {
    const entries = correct(this.journal.records());
    const latest = sales.slice(-salesShown).reverse();
    const lines = latest.map((sale) => ({
      id: sale.id,
      time: formatClock(readClock(this.journal.notebook.clock, sale.at)),
      text: this.describe(sale),
      note: endBefore(this.ends, sale.at) ? say("say.station.late") : "",
      shut: locked(this.station, entries, sale),
    }));
    drawList(find("#sales"), lines, ({ id, time, text, note, shut }) => {
      const element = copy("sale", { time, text, note });
      find("button", element).dataset.sale = id;
      find("button", element).hidden = shut;
      return element;
    });
  }
}

openStation((station) => {
  /** @type {VendorPage} */
  let page;
  onTap("#teams button", ({ team }) => page.choose(Number(team)));
  onTap("#colours button", ({ colour = "" }) => page.sell(colour));
  onTap("#sales button", ({ sale = "" }) => page.undo(sale));
  onTap("#banner-refused", () => showHistory(page));
  return {
    draw() {
      if (page?.journal !== station.journal) {
        page = new VendorPage(station, /** @type {Journal} */ (station.journal));
      }
      page.draw();
    },
    menu: () => [option("history", say("say.station.history"), () => showHistory(page))],
  };
});
