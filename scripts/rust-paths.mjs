// Lists the paths that a Rust file names outside its tests. It reads tokens, so the file need not compile.

/**
 * @typedef {{ text: string, line: number }} Token
 * @typedef {object} Path
 * @property {string[]} segments A glob ends in `*`, and a macro's variable starts with `$`.
 * @property {string[]} scope The inline modules around it.
 * @property {number} line
 * @property {string} [alias] The name that a `use` gives it.
 */

/** The module that the `words!` macro declares. What it holds is generated. */
export const GENERATED = 'words';

const TOKEN = new RegExp(
  [/\/\/.*|\/\*/, /[bc]?r(#*)"[^]*?"\1/, /"(?:\\[^]|[^"\\])*"/, /'(?:\\.[^']*|[^'\\])'/, /\$?(?:r#)?\w+|::|\S/]
    .map((part) => part.source)
    .join('|'),
  'gu',
);
const NAME = /^\$?\w+$/;
const TEST_ONLY = /^cfg\((test|all\((.*\),|[^(]*,)?test(,.*)?\))\)$/;
const ITEM = /^(mod|use|fn|impl|struct|enum|trait|type|const|static)$/;

/** Where a block comment ends. They nest. @param {string} source @param {number} start */
function commentEnd(source, start) {
  let depth = 0;
  for (const mark of source.slice(start).matchAll(/\/\*|\*\//g)) {
    depth += mark[0] === '/*' ? 1 : -1;
    if (depth === 0) return start + mark.index + 2;
  }
  return source.length;
}

/** @param {string} source @returns {Token[]} */
function tokenize(source) {
  const tokens = [];
  let [line, counted] = [1, 0];
  for (let match; (match = TOKEN.exec(source)); ) {
    line += source.slice(counted, match.index).split('\n').length - 1;
    counted = match.index;
    if (match[0] === '/*') TOKEN.lastIndex = commentEnd(source, match.index);
    else if (!match[0].startsWith('//')) tokens.push({ text: match[0].replace(/^(r#|\$(?=crate$))/, ''), line });
  }
  return tokens;
}

/**
 * @param {string} source
 * @returns {{ paths: Path[], testModules: string[][] }} A test module is named from this file down, so `[]` is the file.
 */
export function readPaths(source) {
  const tokens = tokenize(source);
  /** @type {Path[]} */
  const paths = [];
  /** @type {string[][]} */
  const testModules = [];
  /** For each open brace, its module's name if it is a module's. @type {(string | null)[]} */
  const braces = [];
  let at = 0;

  const peek = (ahead = 0) => tokens[at + ahead]?.text ?? '';
  const scope = () => braces.filter((name) => name !== null);

  /** Steps past `text` if it is next. @param {string} text */
  function eat(text) {
    const isNext = peek() === text;
    if (isNext) at++;
    return isNext;
  }

  /** Steps past one token, or a bracket and all that it holds. */
  function skipGroup() {
    const start = at;
    let depth = 0;
    do {
      if (/^[([{]$/.test(peek())) depth++;
      if (/^[)\]}]$/.test(peek())) depth--;
      at++;
    } while (depth > 0 && at < tokens.length);
    return tokens.slice(start, at).map((token) => token.text);
  }

  function skipItem() {
    while (at < tokens.length && peek() !== ';' && peek() !== '{') skipGroup();
    skipGroup();
  }

  /** `pub(in crate::games)` says who may import, and imports nothing. */
  function skipVisibility() {
    if (eat('pub') && peek() === '(' && /^(in|crate|super|self)$/.test(peek(1))) skipGroup();
  }

  /** Skips an item that is only for tests. Other attributes are read like code, as they may name a crate. */
  function readAttribute() {
    const start = at++;
    const isInner = eat('!');
    if (peek() !== '[' || !TEST_ONLY.test(skipGroup().slice(1, -1).join(''))) {
      at = start + 1;
    } else if (isInner) {
      testModules.push(scope());
    } else {
      while (eat('#')) skipGroup();
      skipVisibility();
      if (peek() === 'mod') testModules.push([...scope(), peek(1)]);
      if (ITEM.test(peek())) skipItem();
    }
  }

  function readModule() {
    const name = peek(1);
    if (name === GENERATED || peek(2) === ';') return skipItem();
    at += 2;
    if (eat('{')) braces.push(name);
  }

  /** @param {string[]} prefix @param {boolean} isUse */
  function readPath(prefix, isUse) {
    const line = tokens[at]?.line;
    const segments = [...prefix];
    eat('::');
    while (NAME.test(peek()) || peek() === '*') {
      segments.push(tokens[at++].text);
      if (!eat('::')) break;
    }
    if (isUse && eat('{')) {
      do {
        if (peek() !== '}') readPath(segments, true);
      } while (eat(','));
      eat('}');
    } else if (isUse) {
      if (segments.length > 1 && segments.at(-1) === 'self') segments.pop();
      paths.push({ segments, scope: scope(), line, alias: eat('as') ? tokens[at++].text : segments.at(-1) });
    } else {
      paths.push({ segments, scope: scope(), line });
    }
  }

  while (at < tokens.length) {
    if (peek() === '#') readAttribute();
    else if (peek() === 'pub') skipVisibility();
    else if (peek() === 'mod') readModule();
    else if (eat('use')) readPath([], true);
    else if (NAME.test(peek())) readPath([], false);
    else if (eat('{')) braces.push(null);
    else if (eat('}')) braces.pop();
    else at++;
  }
  return { paths, testModules };
}
