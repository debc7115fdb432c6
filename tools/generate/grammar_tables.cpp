// Turns the grammars of SPIRV-Headers into the enums and tables of `source/grammar`.
//
//   argot-grammar-tables CORE.json GLSL.json SUPPLEMENT.json OUTPUT_FOLDER
#include "generated_file.h"
#include "support/name.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <map>

namespace {

using Json = nlohmann::json;

uint32_t valueOf(const Json& entry) {
    const Json& value = entry.contains("opcode") ? entry["opcode"] : entry["value"];
    return value.is_string() ? static_cast<uint32_t>(std::stoul(value.get<std::string>(), nullptr, 0))
                             : value.get<uint32_t>();
}

/// The entry's name, then its aliases.
std::vector<std::string> namesOf(const Json& entry) {
    std::vector<std::string> names = {entry.value("opname", entry.value("enumerant", ""))};
    for (const Json& alias : entry.value("aliases", Json::array())) names.push_back(alias);
    return names;
}

std::string identifier(const std::string& name) {
    return std::isdigit(name[0]) ? "_" + name : name;
}

int versionOf(const Json& entry) {
    const std::string version = entry.value("version", "1.0");
    return version == "None" ? 0xFF : (version[0] - '0') * 10 + (version[2] - '0');
}

/// The text of a C++ array, and how many items it has.
struct Table {
    std::string text;
    size_t count = 0;

    void add(const std::string& item) {
        text += item + ",\n";
        ++count;
    }
    std::string define(const char* type, const char* name) const {
        return fmt::format("constexpr {} {}[] = {{\n{}}};\n", type, name, text);
    }
};

class Generator {
public:
    void addKind(const Json& kind) {
        const std::string name = kind["kind"];
        const std::string category = kind["category"];
        std::multimap<uint32_t, Json> sorted;
        for (const Json& entry : kind.value("enumerants", Json::array())) sorted.emplace(valueOf(entry), entry);
        const size_t firstEntry = entries_.count;
        std::map<uint64_t, size_t> keys;
        std::string enumerators;
        for (const auto& [value, entry] : sorted) {
            for (const std::string& alias : namesOf(entry))
                if (keys.emplace(static_cast<uint64_t>(argot::keyOf(alias)), entries_.count).second)
                    enumerators +=
                        fmt::format("{} = {},\n", name == "Opcode" ? alias.substr(2) : identifier(alias), value);
            addEntry(entry);
        }
        kinds_.add(fmt::format("{{Category::{}, {}, {}, {}, {}}}", category.ends_with("Enum") ? category : "Other",
                               firstEntry, sorted.size(), names_.count, keys.size()));
        for (const auto& [key, index] : keys) names_.add(fmt::format("{{{}ULL, {}}}", key, index));
        kindNames_ += name + ",\n";
        if (name == "Opcode")
            opcodes_ = enumerators;
        else if (!sorted.empty())
            enums_ += fmt::format("enum class {} : uint32_t {{\n{}}};\n", name, enumerators);
    }

    void write(const std::string& folder) const {
        argot::writeGenerated(folder + "/spirv_opcodes.inc", opcodes_);
        argot::writeGenerated(folder + "/spirv_enums.h",
                              fmt::format("#pragma once\n#include <cstdint>\nnamespace argot::spv {{\nenum class "
                                          "OperandKind : uint8_t {{\n{}}};\n{}}}\n",
                                          kindNames_, enums_));
        argot::writeGenerated(
            folder + "/spirv_tables.inc",
            "constexpr char textTable[] =\n" + text_ + ";\n" + operands_.define("OperandInfo", "operandTable") +
                capabilities_.define("Capability", "capabilityTable") +
                extensions_.define("uint32_t", "extensionTable") + entries_.define("Entry", "entryTable") +
                names_.define("NamedEntry", "nameTable") + kinds_.define("KindInfo", "kindTable"));
    }

private:
    size_t offsetOf(const std::string& text) {
        const auto [entry, isNew] = offsets_.emplace(text, textSize_);
        if (isNew) {
            text_ += "\"" + text + "\\0\"\n";
            textSize_ += text.size() + 1;
        }
        return entry->second;
    }

    void addEntry(const Json& entry) {
        const size_t firstOperand = operands_.count;
        const size_t firstCapability = capabilities_.count;
        const size_t firstExtension = extensions_.count;
        bool hasType = false;
        bool hasResult = false;
        for (const Json& operand : entry.value("operands", entry.value("parameters", Json::array()))) {
            const std::string kind = operand["kind"];
            const std::string quantifier = operand.value("quantifier", "");
            if (kind == "IdResultType")
                hasType = true;
            else if (kind == "IdResult")
                hasResult = true;
            else
                operands_.add(fmt::format("{{OperandKind::{}, Quantifier::{}}}", kind,
                                          quantifier.empty()  ? "One"
                                          : quantifier == "?" ? "Optional"
                                                              : "Many"));
        }
        for (const Json& capability : entry.value("capabilities", Json::array()))
            capabilities_.add("Capability::" + capability.get<std::string>());
        for (const Json& extension : entry.value("extensions", Json::array()))
            extensions_.add(std::to_string(offsetOf(extension)));
        entries_.add(fmt::format("{{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}}", valueOf(entry),
                                 offsetOf(namesOf(entry)[0]), firstOperand, firstCapability, firstExtension,
                                 operands_.count - firstOperand, capabilities_.count - firstCapability,
                                 extensions_.count - firstExtension, versionOf(entry), hasType, hasResult));
    }

    Table kinds_, entries_, names_, operands_, capabilities_, extensions_;
    std::string kindNames_, enums_, opcodes_, text_;
    std::map<std::string, size_t> offsets_;
    size_t textSize_ = 0;
};

void addMissing(Json& entries, const Json& additions) {
    for (const Json& addition : additions)
        if (std::none_of(entries.begin(), entries.end(),
                         [&](const Json& entry) { return valueOf(entry) == valueOf(addition); }))
            entries.push_back(addition);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 5) throw std::runtime_error("expected three grammars and an output folder");
    Json core = Json::parse(argot::readInput(argv[1]));
    const Json glsl = Json::parse(argot::readInput(argv[2]));
    const Json supplement = Json::parse(argot::readInput(argv[3]));
    addMissing(core["instructions"], supplement["instructions"]);
    Generator generator;
    generator.addKind({{"kind", "Opcode"}, {"category", "Opcode"}, {"enumerants", core["instructions"]}});
    generator.addKind({{"kind", "Glsl450"}, {"category", "ValueEnum"}, {"enumerants", glsl["instructions"]}});
    for (Json& kind : core["operand_kinds"]) {
        for (const Json& addition : supplement["operand_kinds"])
            if (addition["kind"] == kind["kind"]) addMissing(kind["enumerants"], addition["enumerants"]);
        generator.addKind(kind);
    }
    generator.write(argv[4]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
