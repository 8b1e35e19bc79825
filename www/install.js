// Installing and updating. The wasm decides when to offer either, and signals the player's yes.

/** @param {string} name */
function signal(name) {
  dispatchEvent(new Event(name));
}

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let invitation;
addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner would come in the middle of a game.
  event.preventDefault();
  invitation = event;
  signal('hanpan:installable');
});
addEventListener('hanpan:install', () => invitation?.prompt?.().catch(() => {}));

/** Makes the site work offline, and watches for new releases. Call it once the wasm listens. */
export async function keepOffline() {
  if (invitation) signal('hanpan:installable');
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('service-worker.js');

  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) signal('hanpan:update-ready');
  };
  const watch = () => registration.installing?.addEventListener('statechange', offerIfWaiting);
  registration.addEventListener('updatefound', watch);
  watch();
  offerIfWaiting();

  // An installed app can stay open for weeks without a navigation, which is when browsers look.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  // Only the tab in which the player said yes reloads.
  addEventListener('hanpan:update', () => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage('take over');
  });
}
