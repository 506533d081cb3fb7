import { defineConfig } from '@playwright/test';
import { browserTests } from '../../playwright.config';

export default defineConfig(browserTests, { testDir: '.', outputDir: '../../test-results/hosts' });
