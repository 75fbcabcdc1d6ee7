import { parentPort, workerData } from 'node:worker_threads';
import { workThrough, type Batch } from './check-batch';
import { settingsLoader } from './check-options';

const batch = workerData as Batch;

void workThrough(batch, settingsLoader(batch.options), (result) => parentPort!.postMessage(result));
