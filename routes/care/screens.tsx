import './care.css';
import { BlogScreen } from './blog-screen';
import { ContactScreen } from './contact-screen';
import { InboxScreen } from './inbox-screen';

export const screens = { blog: BlogScreen, contact: ContactScreen, inbox: InboxScreen };
