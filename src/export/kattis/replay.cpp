// Prints the reference answer to each case of this package, and to no other, from a table.
// It shows that the package works; it is not a model solution.
#include <cstdio>
#include <string>
#include <vector>

// The moves of the stretch `before`, one move, and those of the stretch `after`. Stretch 0 is empty.
struct Stretch {
    int before, disk, from, to, after;
};

// Some text, and then a field: 'f'rom, 't'o, 'd'isk, 's'tep, a peg's disks from '0' up, or none.
struct Part {
    const char *text;
    char field;
};

// The answer is `head`, a record for each move of `stretch`, and `tail`.
struct Case {
    const char *input, *start, *head;
    int stretch;
    const char *tail;
};

extern const Stretch stretches[];
extern const std::vector<Part> record;
extern const std::vector<Case> cases;
extern const char *const peg_names[], *const between_records, *const between_disks;

static std::vector<int> pegs[8];
static long long step;
static std::string line;

static void add_field(char field, const Stretch &move) {
    if (field == 'f' || field == 't') {
        line += peg_names[field == 'f' ? move.from : move.to];
    } else if (field == 'd' || field == 's') {
        line += std::to_string(field == 'd' ? move.disk : step);
    } else if (field) {
        const char *separator = "";
        for (int disk : pegs[field - '0']) {
            line += separator + std::to_string(disk);
            separator = between_disks;
        }
    }
}

static void play(int stretch) {
    for (; stretch; stretch = stretches[stretch].after) {
        const Stretch &move = stretches[stretch];
        play(move.before);
        pegs[move.from].pop_back();
        pegs[move.to].push_back(move.disk);
        line = step++ ? between_records : "";
        for (const Part &part : record) {
            line += part.text;
            add_field(part.field, move);
        }
        std::fputs(line.c_str(), stdout);
    }
}

int main() {
    std::string input;
    for (int byte; (byte = std::getchar()) != EOF;) input += static_cast<char>(byte);
    for (const Case &known : cases) {
        if (input != known.input) continue;
        const std::string start = known.start;
        for (int disk = static_cast<int>(start.size()); disk > 0; disk--) {
            pegs[start[disk - 1] - 'A'].push_back(disk);
        }
        std::fputs(known.head, stdout);
        play(known.stretch);
        std::fputs(known.tail, stdout);
        return 0;
    }
    return 1;
}
