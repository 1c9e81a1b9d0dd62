/** Does the expert's searches and the reviews: see browser/thinking.py. */
import type { Job, Thought } from './messages';
import { startPython } from './python';

const thinking = startPython().then((python) => python.pyimport('boomtable.browser.thinking'));
thinking.catch(reportError);

onmessage = ({ data: { job, work } }: MessageEvent<Job>) =>
  thinking
    .then(({ think }) => postMessage({ job, result: think(work) } satisfies Thought))
    .catch(reportError);
