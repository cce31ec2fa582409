// Ranks the forms for a query in words. It takes the steps of lookup/ranking.py, over the index that is in DATA.search.
//
//   rankForms(query, accepts)  gives [{instruction, names}], the best first. `accepts(name)` is the page's filter.
//   unmatchedWords(query)      gives the words that the best form lacks.
"use strict";

const { rankForms, unmatchedWords } = (() => {
  const { names, weights, maxWords } = DATA.search;
  const [exact, prose, stems] = [DATA.search.exact, DATA.search.prose, DATA.search.stems].map((each) => new Map(each));
  const instructions = DATA.search.instructions.flatMap(([instruction, count]) => Array(count).fill(instruction));
  const lowerNames = names.map((name) => name.toLowerCase());
  const [fillers, directions] = [new Set(DATA.search.fillers), new Set(DATA.search.directions)];

  const withoutFillers = (phrase) => phrase.filter((word, at) => !at || at === phrase.length - 1 || !fillers.has(word));

  // An intrinsic that the index lacks loses its underscores, so that `__mul24` finds `mul24`.
  function asKnown(word, isLast) {
    const start = isLast ? word : `${word} `;
    const isUnknown = word.startsWith("__") && ![...exact.keys()].some((term) => `${term} `.startsWith(start));
    return isUnknown ? word.slice(2) : word;
  }

  function inOrder(wanted, words) {
    let found = 0;
    for (const word of words) if (word === wanted[found]) found++;
    return found === wanted.length;
  }

  // A word that few instructions have says more than one that many have.
  function factorOf(earned) {
    const count = new Set(instructions.filter((_, number) => earned[number])).size;
    return 2 + DATA.search.rare.filter((limit) => count < limit).length;
  }

  // `earned` has, for each word, the most that it earns for each form, by the form's number.
  class Query {
    constructor(text) {
      const bare = text.replace(new RegExp(DATA.search.arguments, "g"), " ");
      const typed = (bare.toLowerCase().match(new RegExp(DATA.search.word, "g")) ?? []).slice(0, maxWords);
      this.last = typed.length - 1;
      this.words = typed.map((word, at) => asKnown(word, at === this.last));
      this.name = this.words.join("_");
      this.isSpelling = new RegExp(DATA.search.spelling).test(text);
      const modules = new Set(DATA.search.modules.filter((module) => text.toLowerCase().includes(`${module}.`)));
      const isOwn = (at) => at === this.last || !modules.has(this.words[at]);
      const isNeeded = (at) => isOwn(at) && (this.isSpelling || !this.isSmall(at));
      this.needed = [...this.words.keys()].filter(isNeeded);
      this.earned = this.words.map(() => new Uint8Array(names.length));
      for (let first = 0; first <= this.last; first++) {
        for (let last = first; last <= this.last; last++) {
          if (first < last || isNeeded(first)) this.credit(first, last);
        }
      }
      this.words.forEach((word, at) => directions.has(word) && this.direct(at));
      this.factors = this.earned.map((earned, at) => (isNeeded(at) ? factorOf(earned) : 1));
    }

    isSmall(at) {
      const word = this.words[at];
      if (at === this.last && (at === 0 || exact.has(word))) return false;
      return fillers.has(word) || directions.has(word);
    }

    // The entries for the words from `first` to `last`, each with whether they are all of its term or its start.
    *entries(first, last) {
      const words = this.words.slice(first, last + 1);
      const written = words.join(" ");
      const stemmed = withoutFillers(words).map((word) => stems.get(word) ?? word).join(" ");
      yield [exact.get(written), true];
      yield [prose.get(stemmed), true];
      if (last === first + 1 && !this.isSpelling) yield [prose.get(stems.get(words.join(""))), true];
      const isUnknown = first === last && !exact.has(written) && !prose.has(stemmed);
      if (isUnknown || last === this.last) {
        for (const [term, entry] of exact) if (term.startsWith(written)) yield [entry, false];
      }
      if (isUnknown && !this.isSpelling) {
        for (const [word, stem] of stems) if (word.startsWith(written)) yield [prose.get(stem), false];
      }
    }

    credit(first, last) {
      for (const [entry, isWhole] of this.entries(first, last)) {
        for (const [weight, steps] of entry ?? []) {
          if (this.isSpelling && weight <= weights.SUMMARY) continue;
          const gain = isWhole ? weight : Math.min(Math.floor(weight / 2), weights.UNFINISHED);
          for (const earned of this.earned.slice(first, last + 1)) raise(earned, steps, gain);
        }
      }
    }

    // The first of these runs of words that names a type, with the conversions that take it and those that give it.
    side(spans) {
      for (const positions of spans) {
        const words = positions.map((at) => this.words[at]).filter((word) => !fillers.has(word));
        const name = words.map((word) => stems.get(word) ?? word).join(" ");
        const [taking, giving] = [`${name} to`, `to ${name}`].map(conversionsOf);
        if (taking.length || giving.length) return { positions, taking, giving };
      }
      return null;
    }

    // In `X to Y` or `Y from X`, the two types count only for conversions in that direction.
    direct(at) {
      const all = [...this.words.keys()];
      const before = this.side(all.slice(0, at).map((first) => all.slice(first, at)));
      const after = this.side(all.slice(at + 1).reverse().map((last) => all.slice(at + 1, last + 1)));
      if (!before || !after) return;
      const [source, result] = this.words[at] === "from" ? [after, before] : [before, after];
      const conversions = [source.taking, source.giving, result.taking, result.giving].flat();
      const namesAnother = (earned) =>
        earned.some((points) => points >= weights.OPCODE) && !conversions.some((number) => earned[number]);
      const inside = [at, ...before.positions, ...after.positions];
      if (this.needed.some((other) => !inside.includes(other) && namesAnother(this.earned[other]))) return;
      const both = source.taking.filter((number) => result.giving.includes(number));
      const chosen = new Set([both, source.taking].find((each) => each.length) ?? result.giving);
      for (const [positions, forms] of [[source.positions, source.taking], [result.positions, result.giving], [[at], []]]) {
        for (const each of positions) {
          const earned = this.earned[each].map((points) => (points >= weights.PHRASE ? points : 0));
          for (const number of forms) if (chosen.has(number)) earned[number] ||= weights.CONVERSION;
          this.earned[each] = earned;
        }
      }
    }

    bonus(name) {
      if (name === this.name) return weights.WHOLE_NAME;
      if (!this.isSpelling || !name.startsWith(`${this.words[0]}_`)) return 0;
      if (name.startsWith(this.name)) return weights.START_OF_NAME;
      return inOrder(this.words, name.split("_")) ? weights.IN_ORDER : 0;
    }

    // The forms that have any of the words. For a spelling, only those that have all, if some do.
    found() {
      const forms = [...names.keys()].filter((number) => this.earned.some((earned) => earned[number]));
      const complete = this.isSpelling ? forms.filter((number) => !this.unmatched(number).length) : [];
      return complete.length ? complete : forms;
    }

    score(number) {
      const points = this.earned.reduce((sum, earned, at) => sum + this.factors[at] * earned[number], 0);
      return points + this.bonus(lowerNames[number]);
    }

    unmatched(number) {
      return this.needed.filter((at) => !this.earned[at][number]).map((at) => this.words[at]);
    }

    isAnsweredBy(number) {
      const lacking = this.unmatched(number).length;
      if (this.isSpelling) return !lacking;
      return 2 * lacking <= this.needed.length || this.earned.some((earned) => earned[number] >= weights.PART_OF_PHRASE);
    }
  }

  // Raises the points of some forms to `gain`. `steps` has how many forms to skip, how many to take, and so on.
  function raise(earned, steps, gain) {
    for (let at = 0, number = 0; at < steps.length; at += 2) {
      number += steps[at];
      for (const end = number + steps[at + 1]; number < end; number++) earned[number] = Math.max(earned[number], gain);
    }
  }

  function conversionsOf(phrase) {
    const marks = new Uint8Array(names.length);
    raise(marks, new Map(prose.get(phrase)).get(weights.CONVERSION) ?? [], 1);
    return [...names.keys()].filter((number) => marks[number]);
  }

  function fitting(query, ranked, accepts) {
    const lacking = new Map(ranked.map((number) => [number, query.unmatched(number).length]));
    const fewest = lacking.get(ranked[0]);
    const isClose = (number) => lacking.get(number) <= fewest;
    const close = ranked.filter(isClose);
    if (!close.some(accepts)) return [];
    const isSentence = !query.isSpelling && query.needed.length >= DATA.search.sentence;
    const listed = new Set(close.map((number) => instructions[number]));
    const most = Math.max(fewest + 1, Math.floor(query.needed.length / 2));
    const isNear = (number) => isSentence && lacking.get(number) <= most && !listed.has(instructions[number]);
    return ranked.filter((number) => (isClose(number) || isNear(number)) && accepts(number));
  }

  function rank(text, accepts) {
    const query = new Query(text);
    const found = query.found();
    if (!found.length) return { groups: [], unmatched: query.needed.map((at) => query.words[at]) };
    const scores = new Map(found.map((number) => [number, query.score(number)]));
    const ranked = found.sort((one, other) => scores.get(other) - scores.get(one) || one - other);
    const groups = new Map();
    for (const number of query.isAnsweredBy(ranked[0]) ? fitting(query, ranked, (each) => accepts(names[each])) : []) {
      const instruction = instructions[number];
      if (!groups.has(instruction)) groups.set(instruction, { instruction, names: [] });
      groups.get(instruction).names.push(names[number]);
    }
    return { groups: [...groups.values()], unmatched: query.unmatched(ranked[0]) };
  }

  return {
    rankForms: (query, accepts = () => true) => rank(query, accepts).groups,
    unmatchedWords: (query) => rank(query, () => false).unmatched,
  };
})();
