/** Shortens players' names in such a way that none can be taken for another. */

const GAP = "…";
const LONGEST_HEADING = 24;
/** A word has the space or hyphen after it. */
const WORD = /[^\s-]*[\s-]|[^\s-]+/gu;
/** A flag, or a character with its accents, its skin tone, its tags and whatever is joined to it. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|[\u{E0020}-\u{E007F}]|\u200D.?)*/gsu;

/**
 * Lists the ways to head a player's column, from the longest to the shortest. Whole words give way first, and then the
 * ends of words, but never a part that tells this name from another. For example, "Alexander Montgomery-Smith Junior"
 * becomes "Alexander… Junior" beside a Senior. The list is empty if another name looks just the same.
 * @param {string[]} players
 * @param {number} player
 */
export function abbreviations(players, player) {
  const others = players.filter((_, other) => other !== player).map(appearance);
  if (others.includes(appearance(players[player]))) {
    return [];
  }
  const words = (players[player].match(WORD) ?? []).map(lettersOf);
  let kept = words.map((word) => word.length);
  const forms = [players[player]];

  /**
   * Cuts a word down, unless nothing would be left of the name or it could then be another's.
   * @param {number} word
   * @param {number} length
   */
  function tryCut(word, length) {
    const fewer = kept.map((letters, i) => (i === word ? length : letters));
    const form = spell(words, fewer);
    if (form !== GAP && !others.some((other) => couldStandFor(appearance(form), other))) {
      kept = fewer;
      forms.push(form);
    }
  }

  const lastToFirst = [...words.keys()].reverse();
  lastToFirst.filter((word) => word > 0).forEach((word) => tryCut(word, 0));
  for (let length = Math.max(...kept) - 1; length > 0; length--) {
    lastToFirst.filter((word) => kept[word] > length).forEach((word) => tryCut(word, length));
  }
  return forms.filter(isShortEnough);
}

/**
 * Lists headings that start with the player's number, from the longest to the shortest. They differ in any space.
 * @param {string[]} players
 * @param {number} player
 */
export function numberedAbbreviations(players, player) {
  const letters = lettersOf(players[player]);
  const starts = letters.map((_, cut) => spell([letters], [letters.length - cut]));
  return [...starts.map((start) => `${player + 1}. ${start}`).filter(isShortEnough), `${player + 1}.`];
}

/** @param {string} heading */
function isShortEnough(heading) {
  return lettersOf(heading).length <= LONGEST_HEADING;
}

/**
 * Splits text into what a reader takes for letters, so that no accent or part of an emoji is cut off.
 * @param {string} text
 * @returns {string[]}
 */
function lettersOf(text) {
  return text.match(LETTER) ?? [];
}

/**
 * @param {string[][]} words the letters of each word, with the space or hyphen that follows it
 * @param {number[]} kept how many letters of each word to show
 */
function spell(words, kept) {
  const shown = words.map((word, i) => word.slice(0, kept[i]).join("") + (kept[i] < word.length ? GAP : ""));
  return shown.join("").replace(/[\s-]*…[\s…]*/gu, `${GAP} `).trim();
}

/**
 * Returns a text that is the same for names which differ only in case, spacing or invisible characters.
 * @param {string} name
 */
function appearance(name) {
  return name
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .normalize()
    .toLowerCase();
}

/**
 * Says whether filling the gaps of an abbreviation could give the name.
 * @param {string} abbreviation
 * @param {string} name
 */
function couldStandFor(abbreviation, name) {
  const [first, ...pieces] = abbreviation.split(GAP);
  const last = pieces.pop() ?? "";
  let end = first.length;
  for (const piece of pieces) {
    const start = name.indexOf(piece, end);
    if (start < 0) {
      return false;
    }
    end = start + piece.length;
  }
  return name.startsWith(first) && name.slice(end).endsWith(last);
}
