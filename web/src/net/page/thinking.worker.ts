/** Does the expert's searches and the reviews: see browser/thinking.py. */
import type { Job, Thought } from './messages';
import { startPython } from './python';

const MODULE = 'boomtable.browser.thinking';
const thinking = startPython(MODULE).then((python) => python.pyimport(MODULE));
thinking.catch(reportError);

onmessage = ({ data: { job, work } }: MessageEvent<Job>) =>
  thinking
    .then(({ think }) => {
      const bytes = think(work);
      postMessage({ job, result: bytes.toJs() } satisfies Thought);
      bytes.destroy();
    })
    .catch(reportError);
