// Each decision of a draft, as its features and as what a rule would answer. Learning and drafting ask the same ones.
export * from './attributes';
export * from './heads';
export * from './links';
export * from './names';
export * from './participants';
export * from './words';
export * from './wrappers';
