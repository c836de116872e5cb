import '@testing-library/jest-dom/vitest';
import { configure } from '@testing-library/dom';
import * as fc from 'fast-check';

// Seeded, so that a failure comes back on every run and on every machine.
fc.configureGlobal({ seed: 1978 });

// A panel is compiled when first opened, which takes a busy machine more than the default second.
configure({ asyncUtilTimeout: 10_000 });
