// HTTP requests and the live connection. Both time out, because weak Wi-Fi drops packets without an error.

/** @import { CampTime, ClockJump } from "./camp-time.js" */

import { applyPatch } from "./patch.js";

const heartbeatEvery = 3000;
const timeoutMillis = 5000;
const pollEvery = 1000;
const pollsPerSocketTry = 60;
const patchType = "application/vnd.campref.patch";

/**
 * Whether no request has succeeded since a live connection ended. No WebSocket is opened meanwhile:
 * Firefox delays each new socket longer for every socket that has failed, by up to a minute.
 */
let awaitingServer = false;

/** A key may hold characters that a header may not. @param {string} key */
const escaped = (key) => encodeURIComponent(key).replace(/[()]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);

/** @param {number} millis */
export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Ids need only differ. crypto.randomUUID is missing over plain HTTP. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(14)), (byte) => (byte % 36).toString(36)).join("");
}

/** @typedef {{tag: string, bytes: Uint8Array}} Kept An answer that the server keeps too, to send patches to it. */

/** @type {Kept} */
export const nothingKept = { tag: "", bytes: new Uint8Array() };

/** @param {Uint8Array} bytes */
const parse = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/**
 * @param {string} path
 * @param {{key?: string, body?: object, device?: string, within?: number, has?: Kept}} [options] `has` is the answer
 *   whose tag is in the path
 * @returns {Promise<{status: number, body?: any, kept?: Kept}>} with status 0 if no answer came
 */
export async function request(path, { key, body, device, within = timeoutMillis, has = nothingKept } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), within);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(key && { Authorization: `Bearer ${escaped(key)}` }),
        ...(device && { "Campref-Device": device }),
      },
      body: body && JSON.stringify(body),
      signal: abort.signal,
    });
    const sent = new Uint8Array(await response.arrayBuffer());
    const bytes = response.headers.get("Content-Type") === patchType ? applyPatch(has.bytes, sent) : sent;
    const tag = response.headers.get("Campref-Tag");
    const answer = { status: response.status, body: parse(bytes), kept: tag ? { tag, bytes } : undefined };
    awaitingServer &&= !response.ok;
    return answer;
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @typedef {object} Listener
 * @property {CampTime} time
 * @property {(message: any) => void} onMessage
 * @property {(jump?: ClockJump) => void} [onHeartbeat]
 * @property {() => object} [report] what to send with each heartbeat
 */

/**
 * One live connection. It ends itself when a heartbeat goes unanswered. Behind a proxy that passes no WebSocket on,
 * the connection posts its heartbeats, and their answers bring the messages.
 */
export class LiveConnection {
  /** The estimate of the heartbeat that awaits its answer, or 0. */
  askedAt = 0;
  timer = 0;
  ended = false;
  close = () => {};
  /** @type {WebSocket | undefined} */
  socket;
  /** The last message that was no answer to a heartbeat. A binary message is a patch to it. */
  last = nothingKept.bytes;

  /**
   * @param {string} path
   * @param {string | undefined} key
   * @param {Listener} listener
   * @param {Kept} [has] the answer whose tag is in the path
   */
  constructor(path, key, listener, has = nothingKept) {
    this.path = path;
    this.has = has;
    this.key = key;
    this.listener = listener;
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      this.close = () => {
        awaitingServer ||= !this.ended;
        this.ended = true;
        clearTimeout(this.timer);
        this.socket?.close();
        resolve();
      };
    });
    awaitingServer ? this.poll(1) : this.connect();
  }

  connect() {
    const address = location.origin.replace("http", "ws") + this.path;
    const socket = new WebSocket(address, this.key ? [escaped(this.key)] : []);
    this.socket = socket;
    this.last = this.has.bytes;
    socket.onclose = () => this.poll(pollsPerSocketTry);
    socket.onopen = () => {
      socket.onclose = this.close;
      this.sendHeartbeat();
    };
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => this.ended || this.receive(event.data);
    // Safari can leave a socket connecting for ever, without a close event.
    this.after(timeoutMillis, () => {
      socket.onclose = null;
      socket.close();
      this.poll(pollsPerSocketTry);
    });
  }

  sendHeartbeat() {
    if (this.askedAt || this.socket?.readyState !== WebSocket.OPEN) {
      return;
    }
    const heartbeat = this.heartbeat();
    this.askedAt = heartbeat.now;
    this.socket.send(JSON.stringify(heartbeat));
    this.after(timeoutMillis, this.close);
  }

  heartbeat() {
    return { ...this.listener.report?.(), ...this.listener.time.estimate() };
  }

  /** @param {number} times how often to post a heartbeat before trying a WebSocket */
  async poll(times) {
    clearTimeout(this.timer);
    let seen = "";
    for (let left = times; left > 0 && !this.ended; left--) {
      const heartbeat = this.heartbeat();
      const { path, key, has } = this;
      const { status, body } = await request(path, { key, has, body: { ...heartbeat, seen } });
      if (status !== 200 || this.ended) {
        this.close();
        return;
      }
      seen = body.seen;
      const jump = this.listener.time.measure(body.time, heartbeat.now);
      this.listener.onHeartbeat?.(jump);
      if (body.message) {
        this.listener.onMessage(body.message);
      }
      if (left > 1) {
        await pause(pollEvery);
      }
    }
    if (!this.ended) {
      this.connect();
    }
  }

  /** @param {string | ArrayBuffer} data */
  receive(data) {
    const bytes =
      typeof data === "string" ? new TextEncoder().encode(data) : applyPatch(this.last, new Uint8Array(data));
    const message = parse(bytes);
    if (!message.time) {
      this.last = bytes;
      this.listener.onMessage(message);
      return;
    }
    const jump = this.listener.time.measure(message.time, this.askedAt);
    this.askedAt = 0;
    this.after(heartbeatEvery, () => this.sendHeartbeat());
    this.listener.onHeartbeat?.(jump);
  }

  /**
   * @param {number} millis
   * @param {() => void} action
   */
  after(millis, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, millis);
  }
}
