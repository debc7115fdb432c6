#include "ir/printer.h"

namespace argot::ir {
namespace {

class Printer {
public:
    explicit Printer(const Module& module) : module_(module) {}

    std::string run() {
        for (const Function* function : module_.functions) {
            numbers_.clear();
            text_ += "function " + describe(function) + declare(function->body->parameters) + " : " +
                     describe(function->type);
            printBlock(*function->body, "");
            text_ += "\n";
        }
        return std::move(text_);
    }

private:
    std::string list(Insts values) {
        std::string text;
        for (const Inst* value : values)
            if (value->op != Op::Block) text += (text.empty() ? "" : ", ") + describe(value);
        return text;
    }

    std::string declare(const Join& join) {
        std::string text;
        for (const Phi* phi : join.values)
            text += (text.empty() ? "" : ", ") + describe(phi) + " : " + describe(phi->type);
        return "(" + text + ")";
    }

    std::string describe(const Inst* value) {
        while (value->has(Replaced)) value = value->link;
        if (isScalar(value)) return std::string(spelling(static_cast<ScalarKind>(value->value)));
        for (const Inst* annotation : module_.annotationsOf(*value))
            if (annotation->op == Op::Name && value->has(Global)) return "@" + toText(*annotation->operand(0)->text);
        const std::string stride = value->has(Global) && value->value ? " stride " + toText(value->value) : "";
        switch (value->op) {
        case Op::Literal: return toText(value->value);
        case Op::Text: return '"' + toText(*value->text) + '"';
        case Op::Function: return "@" + toText(static_cast<const Function*>(value)->name);
        case Op::Constant:
            return describe(value->type) + " " +
                   (isFloat(kindOf(value->type)) ? std::to_string(asDouble(value->value))
                                                 : toText(static_cast<int64_t>(value->value)));
        case Op::TypePointer:
            return "ptr<" +
                   std::string(spv::findEntry(spv::OperandKind::StorageClass, static_cast<uint32_t>(storageOf(value)))
                                   ->name()) +
                   ", " + describe(pointeeOf(value)) + stride + ">";
        case Op::TypeStruct:
            if (const Name name = static_cast<const Struct*>(value)->name; !name.empty()) return toText(name);
            break;
        default: break;
        }
        if (!value->has(Global)) return "%" + toText(numbers_.try_emplace(value, numbers_.size()).first->second);
        const std::string_view name = spv::nameOf(value->op);
        return std::string(name.substr(name.starts_with("Type") ? 4 : 0)) +
               (value->operandCount ? "<" + list(value->operands()) + stride + ">" : "");
    }

    void printBlock(const Block& block, const std::string& indent) {
        text_ += " {\n";
        for (const Inst* inst = block.first; inst; inst = inst->next) {
            const bool isNamed = inst->type || isConstruct(inst->op);
            text_ += indent + "    " + (isNamed ? describe(inst) + " = " : "") + std::string(spv::nameOf(inst->op));
            if (const std::string operands = list(inst->operands()); !operands.empty()) text_ += " " + operands;
            if (inst->type) text_ += " : " + describe(inst->type);
            if (isConstruct(inst->op)) printConstruct(*static_cast<const Construct*>(inst), indent + "    ");
            text_ += "\n";
        }
        text_ += indent + "}";
    }

    void printConstruct(const Construct& construct, const std::string& indent) {
        if (!construct.results.values.empty()) text_ += " -> " + declare(construct.results);
        for (const Inst* inner : blocksOf(construct)) {
            const Block& block = *static_cast<const Block*>(inner);
            text_ += (block.labels.empty() ? "" : " case " + list(block.labels)) + (block.isDefault ? " default" : "");
            if (!block.parameters.values.empty()) text_ += " " + declare(block.parameters);
            printBlock(block, indent);
        }
    }

    const Module& module_;
    Map<const Inst*, size_t> numbers_;
    std::string text_;
};

} // namespace

std::string print(const Module& module) {
    return Printer(module).run();
}

} // namespace argot::ir
