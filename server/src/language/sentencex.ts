import { initSync } from 'sentencex-wasm';
import module from 'sentencex-wasm/sentencex_wasm_bg.wasm' with { type: 'bytes' };

initSync({ module });

export { segment } from 'sentencex-wasm';
