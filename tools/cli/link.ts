import { loadKeys } from '../../server/platform/auth/keys';
import { issueLink } from '../../server/platform/auth/links';
import { partsOf } from '../../server/platform/feature-parts';
import { OperatorError } from '../../server/platform/operator-error';
import { features, sellers, withinAreas } from '../../server/app';
import { contextOf } from '../../server/platform/services';
import { loadSettings } from '../settings/load-settings';
import { openStore } from './database';
import { DATABASE_OPTIONS, usageError, type Command } from './options';

const log = () => undefined;

export const link: Command = {
  takes: ['KIND', 'ID'],
  options: [...DATABASE_OPTIONS],
  async run([kind = '', subject = ''], options) {
    const kinds = partsOf(withinAreas(features, (await loadSettings(options.config)).settings), 'links');
    const linkKind = kinds.get(kind);
    if (!linkKind && partsOf(features, 'links').has(kind))
      throw new OperatorError(`The setting areas leaves out "${kind}", so its link would open nothing.`);
    if (!linkKind)
      throw usageError(`There is no "${kind}" link. The kinds are ${[...kinds.keys()].join(', ')}.`);
    const { db, config, settings } = await openStore(options);
    const { production } = config;
    try {
      const keys = await loadKeys(process.env, production ? undefined : db);
      const callSelf = () => Promise.reject(new Error('This command answers no requests'));
      const context = await contextOf({
        db,
        reservedDb: db,
        config,
        keys,
        settings,
        features,
        sellers,
        log,
        callSelf,
      });
      if (!(await linkKind.exists(subject, context))) {
        throw new OperatorError(
          (await linkKind.whyAbsent?.(subject, context)) ??
            `The database holds nothing with the id "${subject}" for a ${kind} link to open.`,
        );
      }
      const origin = config.pagesUrl ?? (production ? '' : `http://127.0.0.1:${config.port}`);
      console.log(origin + (await issueLink(context, kind, linkKind, subject)));
      if (!origin) console.error('Set PUBLIC_URL to get a full address.');
    } finally {
      await db.destroy();
    }
  },
};
