/** A failure that the engine names. An argument of the wrong type is a TypeError instead. */
export class PiocheError extends Error {
  /**
   * @param {string} status
   * @param {string} message
   * @param {{rule?: string | null, line?: number | null, offset?: number | null, cause?: unknown}} [details]
   */
  constructor(status, message, { rule = null, line = null, offset = null, ...options } = {}) {
    super(message, options);
    this.name = "PiocheError";
    this.status = status;
    this.rule = rule;
    this.line = line;
    this.offset = offset;
  }
}
