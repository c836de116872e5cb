import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'manifest', 'worker', 'connect'].map(
    (kind) => `${kind}-src 'self'`,
  ),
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

/** Vite lists the licences of bundled scripts. Fonts and the service worker are outside its view. */
const assetLicences: Plugin = {
  name: 'asset-licences',
  generateBundle() {
    const source = ['@fontsource-variable/rubik', '@fontsource/noto-sans-bengali', 'workbox-core']
      .map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`)
      .join('\n');
    this.emitFile({ type: 'asset', fileName: 'notices/fonts-and-worker.md', source });
  },
};

export default defineConfig({
  base: './',
  plugins: [
    react(),
    contentSecurityPolicy,
    assetLicences,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        // The server says in mode.json whether the hall is shared, so a cached copy would lie.
        globIgnores: ['mode.json'],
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
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'notices/scripts.md' },
  },
  test: {
    setupFiles: 'tests/setup.ts',
    testTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'rules', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'screens', include: ['tests/**/*.test.tsx'], environment: 'happy-dom' },
      },
    ],
  },
});
