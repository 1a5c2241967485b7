// An error in the user's puzzle, settings or link, which the page reports.

export class Fault extends Error {
  /** @param {FaultData} data */
  constructor(data) {
    super(data.message);
    this.data = data;
  }
}

/**
 * A fault's message, and then its help if it has any.
 * @param {FaultData} fault
 */
export function linesOf({ message, help }) {
  return help ? [message, help] : [message];
}
