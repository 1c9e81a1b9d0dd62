import '@fontsource/lilita-one/latin-400.css';
import { mount } from 'svelte';
import { keepFocus } from './features/access/focus';
import App from './App.svelte';
import { t } from './language';
import { startLanguage } from './language/choice.svelte';
import { recoverLostStorage } from './net/page/recovery';
import { keepSubscribed } from './features/notifications/subscription.svelte';
import { storeTheApp } from './features/offline/storing.svelte';
import { keepInStep } from './features/person/start';
import { applySettings } from './features/settings/apply.svelte';
import { wakeSoundOnGestures } from './ui/sound/speaker';
import { wakeSpeechOnGestures } from './ui/sound/voice.svelte';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/start.css';
import { notify } from './ui/notify.svelte';
import { surviveTranslation } from './language/machine-translation';

/** For a fault outside drawing, such as in the answer to a tap. An extension's are not ours. */
function reportFault(error: unknown): void {
  if (error instanceof Error && error.stack?.includes(location.origin)) notify(t('app-fault'));
}

const isStyled = () => getComputedStyle(document.documentElement).getPropertyValue('--ink');

/** Whatever this throws, `public/start.js` explains. */
async function start(): Promise<void> {
  // WebKit runs a module without waiting for the stylesheets that follow it.
  if (!isStyled() && document.readyState !== 'complete')
    await new Promise((loaded) => addEventListener('load', loaded));
  if (!isStyled()) throw new Error('The stylesheet did not load.');
  applySettings();
  await startLanguage();
  wakeSoundOnGestures();
  wakeSpeechOnGestures();
  keepFocus();
  surviveTranslation();
  recoverLostStorage();
  storeTheApp();
  keepSubscribed();
  mount(App, { target: document.body });
  keepInStep();
  document.getElementById('start')?.remove();
  addEventListener('error', ({ error }) => reportFault(error));
  addEventListener('unhandledrejection', ({ reason }) => reportFault(reason));
}

if (document.documentElement.dataset.trouble !== 'too-old') start().catch(reportError);
