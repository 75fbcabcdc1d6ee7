import type { Family } from '../check';
import { corefEntityEventMismatch } from './coref-entity-event-mismatch';
import { corefWikiMismatch } from './coref-wiki-mismatch';
import { emptyDocumentGraph } from './empty-document-graph';
import { misplacedDocumentRelation } from './misplaced-document-relation';
import { missingSentenceConcept } from './missing-sentence-concept';
import { modalStrengthMismatch } from './modal-strength-mismatch';
import { temporalMismatch } from './temporal-mismatch';
import { unknownDocumentRelation } from './unknown-document-relation';
import { unknownDocumentRelationGroup } from './unknown-document-relation-group';

export const relations: Family = {
  title: 'The document graph',
  checks: [
    corefEntityEventMismatch,
    corefWikiMismatch,
    emptyDocumentGraph,
    misplacedDocumentRelation,
    missingSentenceConcept,
    modalStrengthMismatch,
    temporalMismatch,
    unknownDocumentRelationGroup,
    unknownDocumentRelation,
  ],
};
