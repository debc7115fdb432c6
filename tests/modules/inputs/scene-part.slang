implementing scene;

__include scene;

#ifdef HIDDEN
#error A macro of the primary file is seen in a part.
#endif
#ifndef STEP
#define STEP 1
#endif

public int answer() { return base() + STEP; }
