// Starts the page that shows slides.

import { startPage } from "../standalone.js";
import { SlideView } from "./slide_view.js";

startPage(SlideView);
