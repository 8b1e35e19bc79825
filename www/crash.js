// What is shown when the wasm cannot run, and so cannot supply its own words.

/** @typedef {{ crashed: string, unloaded: string, reload: string, home: string }} Words */

/** @type {Record<'en' | 'ko' | 'ja', Words>} */
const WORDS = {
  en: {
    crashed: 'Something went wrong. Reload to carry on.',
    unloaded: 'Hanpan could not load. Check the connection, and that the browser is up to date.',
    reload: 'Reload',
    home: 'All games',
  },
  ko: {
    crashed: '문제가 생겼어요. 새로 고치면 계속할 수 있어요.',
    unloaded: '한판을 불러오지 못했어요. 인터넷 연결과 브라우저 버전을 확인해 주세요.',
    reload: '새로 고침',
    home: '게임 목록',
  },
  ja: {
    crashed: '問題が起きました。再読み込みすると続けられます。',
    unloaded: '読み込めませんでした。接続とブラウザのバージョンを確認してください。',
    reload: '再読み込み',
    home: 'ゲーム一覧',
  },
};

/**
 * @param {string} label
 * @param {string} className
 * @param {() => void} action
 */
function button(label, className, action) {
  const element = Object.assign(document.createElement('button'), { className, onclick: action });
  element.append(label);
  return element;
}

/** @param {'crashed' | 'unloaded'} cause */
export function showCrash(cause) {
  const app = document.getElementById('app');
  if (!app || app.querySelector('.crash')) return;
  const tag = (cause === 'crashed' ? document.documentElement.lang : navigator.language).slice(0, 2);
  const words = tag === 'ko' || tag === 'ja' ? WORDS[tag] : WORDS.en;
  const reload = button(words.reload, 'primary', () => location.reload());
  // If it is the game itself that crashes, reloading it would only crash again.
  const home = button(words.home, 'secondary', () => {
    history.replaceState(null, '', '#/');
    location.reload();
  });
  const panel = Object.assign(document.createElement('div'), { className: 'crash' });
  const message = document.createElement('h1');
  message.append(words[cause]);
  panel.setAttribute('role', 'alert');
  panel.append(message, reload, home);
  app.replaceChildren(panel);
  reload.focus();
}
