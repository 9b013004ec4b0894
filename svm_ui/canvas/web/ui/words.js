// Labels and numbers in the student's language. The number format is that of svm_ui/text/numbers.py.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {string} decimal */
const trim = (decimal) => (decimal.includes(".") ? decimal.replace(/\.?0*$/, "") : decimal);

/** @param {number} exponent */
export function superscript(exponent) {
  return String(exponent)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
}

/** @type {(i: number) => string} The subscript of the point with index i, for text on the plot. */
export const subscript = (i) => String(i + 1).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

/**
 * A formatted number as the next term of a sum: "+ 3" or "− 3".
 * @param {string} number
 */
export const signed = (number) => (number.startsWith("−") ? `− ${number.slice(1)}` : `+ ${number}`);

/**
 * HTML for a stacked fraction.
 * @param {string} above
 * @param {string} below
 */
export const fraction = (above, below) =>
  `<span class="svm-fraction"><span>${above}</span><span class="svm-unseen">/</span><span>${below}</span></span>`;

/** Its functions can be taken out of it: `const { t, num } = board.words`. */
export class Words {
  #labels;

  /** @param {PageSetup} setup */
  constructor({ lang, locale, labels }) {
    this.lang = lang;
    this.locale = locale;
    /** As Plotly wants them. */
    this.separators = locale.decimal + locale.thousands;
    this.#labels = labels;
  }

  /** @param {string} key */
  has = (key) => key in this.#labels;

  /** @type {(key: string, values?: Record<string, string | number>) => string} */
  t = (key, values = {}) => {
    const label = this.#labels[key];
    if (label === undefined) throw new Error(`no label "${key}"`);
    return label.replace(/<<(\w+)>>/g, (_, name) => String(values[name]));
  };

  /** @type {(x: number, digits?: number) => string} */
  num = (x, digits = 4) => {
    if (!Number.isFinite(x)) return Number.isNaN(x) ? "—" : x > 0 ? "∞" : "−∞";
    if (x === 0) return "0";
    const [mantissa, power] = x.toExponential(digits - 1).split("e");
    const exponent = Number(power);
    const text =
      exponent < -4 || exponent > 5
        ? `${trim(mantissa)}×10${superscript(exponent)}`
        : trim(x.toFixed(Math.max(0, digits - 1 - exponent)));
    return text.replace("-", "−").replace(".", this.locale.decimal);
  };

  /**
   * For a result of the browser's own arithmetic on values near 1, where 1e-16 means zero.
   * @type {(x: number, digits?: number) => string}
   */
  tidy = (x, digits = 4) => this.num(Math.abs(x) < 1e-10 ? 0 : x, digits);

  /** @type {(xs: ArrayLike<number>, digits?: number) => string} */
  vec = (xs, digits = 4) =>
    `(${Array.from(xs, (x) => this.tidy(x, digits)).join(`${this.locale.separator} `)})`;

  /** @type {(share: number) => string} */
  percent = (share) => this.num(Math.round(1000 * share) / 10) + (Number.isNaN(share) ? "" : "%");

  /** @type {(label: number) => string} */
  sign = (label) => (label > 0 ? "+1" : "−1");
}
