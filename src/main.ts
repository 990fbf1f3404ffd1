import './ui/styles/index.css';
import { openPage } from './page/open-page.ts';

openPage(new URLSearchParams(location.search));
