// Everything that goes out to the page, as the page's types name it.
#pragma once

namespace snake {

void bindReadouts();

}  // namespace snake
