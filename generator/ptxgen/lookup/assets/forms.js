// The forms in DATA, and the search over them. Nothing here touches the page.
"use strict";

const forms = DATA.forms.map((row) => {
  const form = {};
  DATA.fields.forEach((field, index) => (form[field] = DATA.pool[row[index]]));
  form.key = `_${form.name.toLowerCase()}_`;
  return form;
});
const shortestFirst = [...forms].sort((one, other) => one.name.length - other.name.length);
const formsByName = new Map(forms.map((form) => [form.name, form]));

// Forms share the values of the pool, so what follows from one is worked out once.
function memoized(compute) {
  const known = new Map();
  return (value) => known.get(value) ?? known.set(value, compute(value)).get(value);
}

const gpuOf = (target) => target.replace(/[af]$/, "");

// For each GPU that has the form, the suffix of the most portable target that does: "", "f" or "a".
const suffixes = memoized((targets) => {
  const names = new Set(targets.map(([name]) => name));
  const best = (gpu) => ["", "f", "a"].find((suffix) => names.has(gpu + suffix));
  return new Map([...names].map((name) => [gpuOf(name), best(gpuOf(name))]));
});

const wordsOf = (text) => text.toLowerCase().replace(/%+/, "sreg_").split(/[^\p{L}\p{N}]+/u).filter(Boolean).join("_");
const docKey = memoized((doc) => `_${wordsOf(doc.join(" ").replaceAll("%", ""))}`);

// The spelling in pasted PTX, or the query itself where it is only words.
function spellingOf(query) {
  const text = query.replace(/\\[nt]/g, " ").replace(/@!?[\w%$]+/g, " ");
  if (!/[;,[{("]|\s[%$]|\..*\s\d+\s*$/.test(text)) return text.trim();
  const register = text.match(/%%?[a-z_]{3,}[\w.]*/);
  const spelling = text.match(/(?<![\w.%])[a-z]\w*(\.[\w:]+)+/) ?? text.match(/(?<="|^\s*)[a-z]\w*/);
  if (register && forms.some((form) => form.ptx === register[0].replace("%%", "%"))) return register[0];
  return spelling ? spelling[0] : text.trim();
}

// Gives a form's rank for these parts of a query, lowest first, or -1 where it doesn't match.
function ranker(parts, inDocs) {
  const typed = parts.map((part) => `_${wordsOf(part)}`);
  const [exact, opcode] = [`${typed.join("")}_`, `${typed[0]}_`];
  const translated = memoized((equivalents) => {
    const table = new Map(Object.entries(JSON.parse(equivalents || "{}")));
    const words = parts.map((part) => wordsOf(table.get(part) ?? part));
    // A qualifier that is the default becomes "", which every name holds.
    const meant = words.map((word, index) => (word || index === 0 ? `_${word}_` : ""));
    return { meant, name: `_${words.filter(Boolean).join("_")}_` };
  });
  const inDoc = memoized((doc) => typed.map((word) => inDocs && docKey(doc).includes(word)));
  return ({ key, doc, equivalents }) => {
    const { meant, name } = translated(equivalents);
    let onlyInDoc = false;
    for (let index = 0; index < typed.length; index++) {
      if (key.includes(typed[index]) || key.includes(meant[index])) continue;
      if (!inDoc(doc)[index]) return -1;
      onlyInDoc = true;
    }
    if (onlyInDoc) return 7;
    if (key === exact) return 0;
    if (key === name) return 1;
    if (key.length === name.length && meant.every((word) => key.includes(word))) return 2;
    if (key.startsWith(exact)) return 3;
    if (key.startsWith(opcode)) return 4;
    return key.startsWith(typed[0]) ? 5 : 6;
  };
}

// The SASS filter goes by the chosen GPU. With none chosen, "one" holds on every recorded target, "several" on any.
function sassFits(form, wanted, gpu) {
  const sizes = form.sassSizes.filter(([target]) => !gpu || gpuOf(target) === gpu).map(([, size]) => size);
  return wanted === "one" ? sizes.length > 0 && sizes.every((size) => size === 1) : sizes.some((size) => size > 1);
}

function passes(form, { family, effects, evidence, gpu, sass }) {
  return (
    (!family || form.family === family) &&
    (!effects || form.effects === effects) &&
    (!evidence || form.evidence === evidence) &&
    (!gpu || suffixes(form.targets).has(gpu)) &&
    (!sass || sassFits(form, sass, gpu))
  );
}

// Without a query, in the catalog's order. With one, by rank, and the plainest forms of each rank first.
function search(filters) {
  const spelling = spellingOf(filters.q);
  const dotted = spelling.includes(".");
  const parts = spelling.split(dotted ? /[.\s]+/ : /[_\s]+/).filter(wordsOf);
  if (!parts.length) return forms.filter((form) => passes(form, filters));
  const rankOf = ranker(parts, !dotted);
  const ranks = [];
  for (const form of shortestFirst) {
    const rank = passes(form, filters) ? rankOf(form) : -1;
    if (rank >= 0) (ranks[rank] ??= []).push(form);
  }
  return ranks.flat();
}

// Why ptxas refuses exactly this spelling, where the catalog knows and has no form of it.
function refusalOf(query) {
  const spelling = spellingOf(query);
  const refused = Object.hasOwn(DATA.rejects, spelling) && !forms.some((form) => form.ptx === spelling);
  return refused ? `ptxas refuses \`${spelling}\`. ${DATA.rejects[spelling]}` : "";
}
