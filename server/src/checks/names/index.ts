import type { Family } from '../check';
import { missingIncomingName } from './missing-incoming-name';
import { missingOutgoingName } from './missing-outgoing-name';
import { nameMismatch } from './name-mismatch';
import { wrongIncomingName } from './wrong-incoming-name';
import { wrongOutgoingName } from './wrong-outgoing-name';

export const names: Family = {
  title: 'Names',
  checks: [missingIncomingName, missingOutgoingName, nameMismatch, wrongIncomingName, wrongOutgoingName],
};
