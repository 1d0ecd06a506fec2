// The vendor's page. A doubtful sale gets a warning, never a refusal.

/** @import { Draft, Entry } from "./records.js" */

import { cloneTemplate, drawList, fadeIn, find, onTap, setText } from "../dom.js";
import { isolate, t } from "../messages.js";
import { fix, voidsOf } from "../station/corrections.js";
import { ask, option } from "../station/dialog.js";
import { fitName, teamKey } from "../station/keys.js";
import { openStation } from "../station/open-station.js";
import { countsAt } from "./clock.js";
import { askColour, colourButton, colourName, teamChoices, teamName } from "./controls.js";
import { FirewallPage } from "./firewall-page.js";
import { recordRules } from "./records.js";

/** One game at the vendor's table. */
class VendorPage extends FirewallPage {
  /** The team stays chosen for its next card. */
  team = 0;
  message = { text: t("say.vendor.chooseTeam"), warning: false };

  /** In order of arrival, with any sales that came after the end. */
  #sales() {
    return this.entries().filter((entry) => entry.type === "sale" && !entry.void);
  }

  /** The sales that the stock and the credits go by. */
  #countedSales() {
    const { ends } = this;
    return this.#sales().filter((sale) => countsAt(ends, sale) !== undefined);
  }

  /** @param {Entry[]} sales @param {string} colour */
  #stock(sales, colour) {
    return this.snapshot.settings.maxNumber + 1 - sales.filter((sale) => sale.colour === colour).length;
  }

  /**
   * There is no balance while the standings are frozen. A balance is sure only if no base is silent.
   * @param {Entry[]} sales
   * @param {number} team
   */
  #balance(sales, team) {
    const balance = this.snapshot.purses?.find((other) => other.team === team);
    const spent = sales.filter((sale) => sale.team === team).length;
    return balance && { credits: balance.funds - spent, sure: balance.sure && this.inContact };
  }

  /** @param {number} team */
  choose(team) {
    this.team = team;
    this.showMessage(t("say.vendor.chooseColour", { Team: teamName(this.snapshot, team) }));
  }

  /** @param {string} colour */
  sell(colour) {
    const sale = this.write([{ type: "sale", team: this.team, colour }]);
    const sales = this.#countedSales();
    const balance = this.#balance(sales, this.team);
    if (this.likelyEndBefore(sale.at)) {
      const message = this.isLate(sale) ? "say.vendor.late" : "say.vendor.perhapsLate";
      this.showMessage(t(message, { Sale: this.describe(sale) }), true);
      return;
    }
    const warnings = [
      this.#stock(sales, colour) < 0 ? t("say.vendor.soldOut") : "",
      balance?.sure && balance.credits < 0 ? t("say.vendor.noCredit") : "",
    ].filter(Boolean);
    this.showMessage(
      [t("say.vendor.sold", { Sale: this.describe(sale) }), ...warnings].join(" "),
      warnings.length > 0,
    );
  }

  /** @param {string} id */
  undoSale(id) {
    const sale = this.#sales().find((entry) => entry.id === id);
    if (sale) {
      this.write(voidsOf([sale]));
      this.showMessage(t("say.vendor.undone", { Sale: this.describe(sale) }));
    }
  }

  /** @param {Draft[]} drafts */
  saveCorrection(drafts) {
    this.write(drafts);
    this.showMessage(t("say.vendor.corrected"));
  }

  /** @param {Entry} sale */
  corrections(sale) {
    const { snapshot } = this;
    const title = () => this.describe(sale);
    return [
      option("team", t("say.vendor.fix.team"), async () =>
        fix(sale, { team: await ask({ layout: "teams", title, choices: teamChoices(snapshot) }) }),
      ),
      option("colour", t("say.vendor.fix.colour"), async () =>
        fix(sale, { colour: await askColour(snapshot.settings, title) }),
      ),
    ];
  }

  /** @param {Entry} sale */
  describe(sale) {
    return `${isolate(teamName(this.snapshot, sale.team))}: ${colourName(sale.colour)}`;
  }

  /** @param {string} text */
  showMessage(text, warning = false) {
    this.message = { text, warning };
    this.station.changed();
    fadeIn(find("#message"));
  }

  draw() {
    super.draw();
    const { snapshot } = this;
    const sales = this.#countedSales();
    fitName(find("#title"), find("#title").textContent ?? "");
    if (snapshot.teams.some(({ id, dropped }) => dropped && id === this.team)) {
      this.team = 0;
      this.message = { text: t("say.vendor.chooseTeam"), warning: false };
    }
    setText(find("#message"), this.message.text);
    find("#message").classList.toggle("warning", this.message.warning);
    this.#drawTeams(sales);
    this.#drawColours(sales);
    this.#drawLastSale();

    const { cue } = this;
    find("#banner-cue").hidden = !cue;
    const values = { Team: teamName(snapshot, cue?.team), Colour: colourName(cue?.colour) };
    setText(find("#banner-cue"), t("say.vendor.cue", values));
  }

  /** @param {Entry[]} sales */
  #drawTeams(sales) {
    const playing = this.snapshot.teams.filter((team) => !team.dropped);
    const teams = playing.map((team) => {
      const balance = this.#balance(sales, team.id);
      const credits =
        balance &&
        t(balance.credits < 0 ? "say.vendor.owes" : "say.vendor.credits", {
          Count: Math.abs(balance.credits),
        });
      return {
        team,
        chosen: team.id === this.team,
        note: credits ? (balance.sure ? "" : "≈ ") + credits : "",
      };
    });
    drawList(find("#teams"), teams, ({ team, chosen, note }) => {
      const element = teamKey(team, note);
      element.setAttribute("aria-pressed", String(chosen));
      return element;
    });
  }

  /** @param {Entry[]} sales */
  #drawColours(sales) {
    const { settings } = this.snapshot;
    const colours = settings.colours.map((colour) => ({
      colour,
      left: this.#stock(sales, colour),
      off: !this.team,
    }));
    drawList(find("#colours"), colours, ({ colour, left, off }) => {
      const element = colourButton(settings, colour, t("say.vendor.left", { Count: Math.max(0, left) }));
      element.toggleAttribute("disabled", off);
      return element;
    });
  }

  #drawLastSale() {
    const latest = this.#sales().slice(-1);
    const lines = latest.map((sale) => ({
      id: sale.id,
      time: this.formatTime(sale.at),
      text: this.describe(sale),
      note: this.isLate(sale) ? t("say.station.late") : "",
      isLocked: Boolean(this.locked(sale)),
    }));
    drawList(find("#sales"), lines, ({ id, time, text, note, isLocked }) => {
      const element = cloneTemplate("sale", { time, text, note });
      find("button", element).dataset.sale = id;
      find("button", element).hidden = isLocked;
      return element;
    });
  }
}

const page = openStation(VendorPage, recordRules);

onTap("#teams button", ({ team }) => page().choose(Number(team)));
onTap("#colours button", ({ colour = "" }) => page().sell(colour));
onTap("#sales button", ({ sale = "" }) => page().undoSale(sale));
