import type { Family } from '../check';
import { missingAttribute } from './missing-attribute';
import { missingModal } from './missing-modal';
import { missingTemporal } from './missing-temporal';
import { sentenceLevelModalStrength } from './sentence-level-modal-strength';
import { unexpectedAttribute } from './unexpected-attribute';

export const events: Family = {
  title: 'Events',
  checks: [missingAttribute, missingModal, missingTemporal, sentenceLevelModalStrength, unexpectedAttribute],
};
