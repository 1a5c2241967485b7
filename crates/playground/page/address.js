// Keeps the state in the page's address, for sharing, and in its history entry, for a reload and the back button.

import { fromFragment, toFragment } from "./link.js";

/** @import { Store } from "./store.js" */

/** The version of what a history entry holds. */
const VERSION = 1;
/** Browsers limit how often the address may change. In milliseconds. */
const INTERVAL = 350;
/** How long a reload may take to replace the page. In milliseconds. */
const UNLOADING = 10_000;
/** Some browsers refuse a longer address. */
const LONGEST_FRAGMENT = 500_000;

/**
 * The state in the history entry or, on a new visit, the one in the address. A script from an address is never trusted.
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
  return fragment.length > LONGEST_FRAGMENT ? null : `${bareAddress()}#${fragment}`;
}

/**
 * @param {"replaceState" | "pushState"} how
 * @param {State} state
 * @param {string} [address]
 */
function save(how, state, address) {
  try {
    history[how]({ version: VERSION, state }, "", address);
  } catch {
    // A page in a sandboxed frame has no address of its own.
  }
}

/**
 * Each puzzle that is opened gets a history entry of its own.
 * @param {Store} store
 * @param {(job: () => Promise<void>) => void} attempt Reports the fault of a link.
 */
export function keepInAddress(store, attempt) {
  /** The state of the current entry, which may not be written yet. */
  let current = store.state;
  /** The write that is due, if one is. @type {ReturnType<typeof setTimeout> | null} */
  let timer = null;
  let isNavigating = false;
  const write = async () => {
    const [state, ownTimer] = [current, timer];
    const link = await linkTo(state);
    if (timer !== ownTimer) return;
    if (current === state && !isNavigating) save("replaceState", state, link ?? bareAddress());
    timer = current === state ? null : setTimeout(write, INTERVAL);
  };
  store.listeners.push((cause) => {
    if (cause === "open" && !isNavigating && store.state.work !== current.work) {
      save("replaceState", current);
      save("pushState", store.state, bareAddress());
    }
    current = store.state;
    timer ??= setTimeout(write, INTERVAL);
  });
  addEventListener("beforeunload", () => {
    if (timer === null) return;
    save("replaceState", current);
    // If the address changes during a reload, Chromium loads the old address and drops the entry's state.
    clearTimeout(timer);
    timer = setTimeout(write, UNLOADING);
  });
  // This event also fires when only the fragment of the address is changed.
  addEventListener("popstate", () =>
    attempt(async () => {
      isNavigating = true;
      try {
        const state = await addressedState();
        if (state) store.open(state.work, state);
      } finally {
        isNavigating = false;
      }
    }),
  );
}

function bareAddress() {
  return location.href.split("#")[0];
}
