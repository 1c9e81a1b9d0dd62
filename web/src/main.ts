import '@fontsource/lilita-one/latin-400.css';
import { mount } from 'svelte';
import { keepFocus } from './access/focus';
import App from './App.svelte';
import { applySettings } from './settings/apply.svelte';
import { wakeSoundOnGestures } from './sound/speaker';
import './styles/tokens.css';
import './styles/base.css';

applySettings();
wakeSoundOnGestures();
keepFocus();
mount(App, { target: document.body });
