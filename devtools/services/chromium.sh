# The browser for the review pages' tests. It needs its system libraries, so it is installed.
command -v chromium >/dev/null || { apt-get update -qq && apt-get install -qq -y chromium >/dev/null; }
EXDATE_TEST_CHROMIUM=$(command -v chromium)
export EXDATE_TEST_CHROMIUM
