import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config';

export default defineConfig(journeys, { testDir: '.', workers: 1, outputDir: '../../test-results/deploy' });
