// What is shown while the wasm comes over a slow network.

/** A load that is quicker than this shows nothing in between. */
const PATIENCE_MS = 300;

/** @type {Record<string, string>} */
const LOADING = { en: 'Loading…', ko: '불러오는 중…', ja: '読み込み中…' };

/** @param {string} language */
function notice(language) {
  const icon = /** @type {HTMLLinkElement} */ (document.getElementById('icon'));
  const panel = Object.assign(document.createElement('div'), { className: 'loading', lang: language });
  const [name, words] = [document.createElement('h1'), document.createElement('p')];
  name.append('Hanpan');
  words.append(LOADING[language] ?? LOADING.en);
  panel.append(Object.assign(new Image(), { src: icon.href, alt: '' }), name, words);
  return panel;
}

/**
 * Until the work is done or has failed, shows Home's first cards, or a notice on the way to any other page.
 * @template T
 * @param {string} language
 * @param {Promise<T>} work
 */
export async function whileLoading(language, work) {
  const panel = notice(language);
  const cards = document.getElementById('first-cards');
  let timer = 0;
  const follow = () => {
    const isHome = cards !== null && !/^#\/?\w/.test(location.hash);
    cards?.toggleAttribute('hidden', !isHome);
    clearTimeout(timer);
    panel.remove();
    // A tap on a card is answered at once.
    if (!isHome) timer = window.setTimeout(() => document.body.prepend(panel), cards ? 0 : PATIENCE_MS);
  };
  cards?.setAttribute('lang', language);
  addEventListener('hashchange', follow);
  follow();
  try {
    return await work;
  } finally {
    removeEventListener('hashchange', follow);
    clearTimeout(timer);
    panel.remove();
    cards?.remove();
  }
}
