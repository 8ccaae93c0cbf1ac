// The page's side of service-worker.js.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
const news = new EventTarget();

/**
 * Caches the page, where the browser allows that: over HTTPS, and on this machine.
 * @param {() => void} onReplaced called when a new release has taken over
 */
export async function keepOffline(onReplaced) {
  try {
    const workers = navigator.serviceWorker;
    let isServed = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (isServed) onReplaced();
      isServed = true;
    });
    registration = await workers.register("service-worker.js");
    const check = () => isUpdateWaiting() && news.dispatchEvent(new Event("waiting"));
    const watch = () => registration?.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
    // Installed, it may ask that its games are never cleared to make room. In a tab, some browsers would prompt.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch {
    // The page works without, for as long as its host can be reached.
  }
}

export const isUpdateWaiting = () => Boolean(registration?.waiting && registration.active);

/** @param {() => void} listener @param {AbortSignal} signal */
export const onUpdateWaiting = (listener, signal) => news.addEventListener("waiting", listener, { signal });

export const update = () => registration?.waiting?.postMessage("take over");
