// Each decision of a draft, as its features and as what a rule would answer. Learning and drafting ask the same ones.
export * from './attributes';
export * from './participants';
export * from './structure';
export * from './words';
