// Starts the page that replays searches.

import { SearchView } from "./search_view.js";
import { startPage } from "./standalone.js";

startPage(SearchView);
