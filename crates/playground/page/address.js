// Keeps the state in the page's address, for sharing, and in its history entry, for a reload.

import { fromFragment, toFragment } from "./link.js";

/** @import { Store } from "./store.js" */

/** The version of what a history entry holds. */
const VERSION = 1;
/** Browsers limit how often the address may change. In milliseconds. */
const INTERVAL = 350;
/** Some browsers refuse a longer address. */
const LONGEST_FRAGMENT = 500_000;

/**
 * The state that the page was left in or, on a new visit, the one in its address. Only the first can be trusted.
 * @returns {Promise<State | null>}
 */
export async function addressedState() {
  return history.state?.version === VERSION ? history.state.state : fromFragment(location.hash.slice(1));
}

/**
 * The address that opens this state, or null if it would be too long.
 * @param {State} state
 */
export async function linkTo(state) {
  const fragment = await toFragment(state);
  return fragment.length > LONGEST_FRAGMENT ? null : `${location.href.split("#")[0]}#${fragment}`;
}

/** @param {Store} store */
export function keepInAddress(store) {
  let isDue = false;
  const save = (/** @type {string | undefined} */ address) => {
    try {
      history.replaceState({ version: VERSION, state: store.state }, "", address);
    } catch {
      // A page in a sandboxed frame has no address of its own.
    }
  };
  const write = async () => {
    const { state } = store;
    const [before, link] = [location.href, await linkTo(state)];
    // The reader may have followed another link meanwhile.
    if (location.href === before && store.state === state) save(link ?? location.href.split("#")[0]);
    isDue = store.state !== state;
    if (isDue) setTimeout(write, INTERVAL);
  };
  store.listeners.push(() => {
    if (!isDue) setTimeout(write, INTERVAL);
    isDue = true;
  });
  addEventListener("beforeunload", () => isDue && save(undefined));
}
