#include "scale.h"

#include <stdio.h>

int main(void) { return fwrite(scale, scale_sizeInBytes, 1, stdout) != 1; }
