import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import type { HtmlTagDescriptor } from 'vite';
import { VitePWA, type VitePWAOptions } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';
import { PANEL_PATH } from './src/domain/panels.ts';
import { NOT_STARTED } from './src/i18n/notStarted.ts';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
  // A guest's photo is fetched with the device's secret, which an `img` cannot send.
  "img-src 'self' blob:",
  // Safari before 15.4 does not count a WebSocket as 'self'. start.ts narrows this to the page's host.
  "connect-src 'self' ws: wss:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** Vite lists the licences of bundled scripts. Fonts and workers are outside its view. */
const assetLicences: Plugin = {
  name: 'asset-licences',
  generateBundle() {
    const source = [
      '@fontsource-variable/rubik',
      '@fontsource/noto-sans-bengali',
      'workbox-core',
      'fflate',
      'read-excel-file',
    ]
      .map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`)
      .join('\n');
    this.emitFile({ type: 'asset', fileName: 'notices/fonts-and-worker.md', source });
  },
};

function link(rel: string, file: string): HtmlTagDescriptor {
  return { tag: 'link', attrs: { rel, crossorigin: true, href: `./${file}` }, injectTo: 'head' };
}

/** start.ts imports the app only once it has looked at the browser. This saves that round trip. */
const preloadApp: Plugin = {
  name: 'preload-app',
  transformIndexHtml(_html, { bundle = {}, chunk: start }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const app = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith('src/main.tsx')));
    if (!app) return [];
    const scripts = [app.fileName, ...app.imports].filter((file) => file !== start?.fileName);
    return [
      ...scripts.map((file) => link('modulepreload', file)),
      ...Array.from(app.viteMetadata?.importedCss ?? [], (file) => link('stylesheet', file)),
    ];
  },
};

const notStartedNotice: Plugin = {
  name: 'not-started-notice',
  transformIndexHtml(html) {
    const lines = Object.entries(NOT_STARTED).map(([tag, text]) => `<p lang="${tag}">${text}</p>`);
    return html.replace('<!-- src/i18n/notStarted.ts -->', lines.join(''));
  },
};

type RuntimeCaching = NonNullable<VitePWAOptions['workbox']['runtimeCaching']>[number];

/**
 * Sends `/pizza` and every other panel's path to its `#` address, as src/server/site.ts does, so that
 * they also work offline and on a static host. Both functions are copied into the service worker as
 * text, so they can use nothing from this file.
 */
const panelPaths: RuntimeCaching = {
  urlPattern: Object(
    // oxlint-disable-next-line typescript/no-implied-eval -- only text can carry the pattern into the worker
    new Function(
      '{ request, url }',
      `const home = new URL('./', location.href).href;
    return request.mode === 'navigate' && url.href.startsWith(home) && ${PANEL_PATH}.test(url.href.slice(home.length));`,
    ),
  ),
  handler: async ({ url }) => {
    const home = new URL('./', location.href).href;
    return Response.redirect(`${home}#/${url.href.slice(home.length)}`);
  },
};

export default defineConfig({
  base: './',
  plugins: [
    react(),
    contentSecurityPolicy,
    assetLicences,
    preloadApp,
    notStartedNotice,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        // The server says in mode.json whether the hall is shared, so a cached copy would lie.
        // The polyfills are kept only by the browsers that ask for them.
        globIgnores: ['mode.json', 'assets/polyfills-*'],
        runtimeCaching: [{ urlPattern: /\/assets\/polyfills-/, handler: 'CacheFirst' }, panelPaths],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Arcade Night',
        short_name: 'Arcade Night',
        theme_color: '#17122b',
        background_color: '#17122b',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
  build: {
    outDir: 'dist/app',
    // The TVs of 2022 keep Chromium 85 for life. It has all the syntax of ES2021.
    target: ['es2021', 'firefox114', 'safari15'],
    cssTarget: ['chrome85', 'firefox114', 'safari15'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Left alone, what several panels share would make dozens of tiny files, each a request.
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'] },
            {
              name: 'main',
              test: /src\/(main\.tsx|ui\/controls\/(?!QrCode)|ui\/use|i18n\/formats|domain\/game\/puzzle\/progress)/,
            },
            {
              name: 'play',
              test: /src\/(ui|state|domain)\/game\/(?!reader|puzzle|lists|worksheet)/,
              minShareCount: 2,
            },
            {
              name: 'rankings',
              test: /src\/(ui\/scores\/(wording|useGlow|leagues\/wording)|domain\/scores\/ranking)/,
            },
            {
              name: 'csv-and-qr',
              test: /src\/(domain\/(spreadsheets\/export|race\/lesson\.)|ui\/controls\/QrCode)/,
            },
          ],
        },
      },
      // On a slow machine it would warn in each build that the plugins take time.
      checks: { bundlerTimings: false },
    },
    license: { fileName: 'notices/scripts.md' },
  },
  worker: { format: 'es' },
  test: {
    setupFiles: 'tests/setup.ts',
    testTimeout: 30_000,
    restoreMocks: true,
    unstubEnvs: true,
    // The default leaves one core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // Loading the source afresh for each file would take a third of the whole run.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'rules', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'screens', include: ['tests/**/*.test.tsx'], environment: 'happy-dom' },
      },
    ],
  },
});
