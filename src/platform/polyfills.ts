// Only a browser that lacks a standard feature fetches this. Syntax and CSS are lowered by the build.
import 'core-js/stable';
import 'unicode-segmenter/intl-polyfill';

// A first visit gets this file before there is a service worker, which keeps it only if asked.
navigator.serviceWorker?.addEventListener('controllerchange', () => {
  fetch(import.meta.url).catch(() => {});
});
