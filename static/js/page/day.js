// The day of play is taken from the organiser's calendar, because a Raspberry Pi may not know the date.

import { request } from "../server.js";

/** Milliseconds since 1970 began in this browser's time zone. */
export const localTime = () => Date.now() - new Date().getTimezoneOffset() * 60_000;

/**
 * Tells the server this browser's date and time.
 * @param {string} game
 * @returns {Promise<{day: string, stored: boolean} | undefined>} the day in the page's language, and whether the
 *   game now keeps the day
 */
export async function askDayOfPlay(game) {
  const address = `/games/${game}/day?lang=${document.documentElement.lang}`;
  const { status, body } = await request(address, { body: { local: localTime() } });
  return status === 200 ? body : undefined;
}
