#include <stdlib.h>
#include <string.h>

char *volatile kept;

int main(void) {
    for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);
}
