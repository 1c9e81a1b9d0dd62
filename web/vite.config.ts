import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: process.env.BOOMTABLE_CLIENT || '../src/boomtable/server/static',
    emptyOutDir: true,
    // The font's licence, like Svelte's, asks to travel with it.
    license: { fileName: 'licenses.txt' },
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8321', ws: true } } },
});
