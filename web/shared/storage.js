// A browser may refuse storage, as some do in private windows. Then choices last for one visit.

/**
 * What was saved under `key`, with `defaults` for whatever is missing or of another type.
 * @template {Record<string, unknown>} Values
 * @param {string} key
 * @param {Values} defaults
 * @returns {Values}
 */
export function recall(key, defaults) {
  try {
    const saved = Object.entries(JSON.parse(localStorage.getItem(`fogtable.1.${key}`) ?? "{}"));
    const usable = saved.filter(([name, value]) => typeof value === typeof defaults[name]);
    return { ...defaults, ...Object.fromEntries(usable) };
  } catch {
    return { ...defaults };
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function store(key, values) {
  try {
    localStorage.setItem(`fogtable.1.${key}`, JSON.stringify(values));
  } catch {}
}
