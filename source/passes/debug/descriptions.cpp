#include "passes/debug/descriptions.h"

namespace argot::passes {
namespace {

using ir::Inst;
using ir::InstList;
using ir::Insts;

constexpr uint32_t isPublic = 3;
constexpr uint32_t isDefinition = 8;

/// How much of the text fits in one `OpString` without splitting a character.
size_t chunkSize(std::string_view text) {
    size_t size = std::min<size_t>(text.size(), 200000);
    while (size < text.size() && size > 1 && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) --size;
    return size;
}

} // namespace

Descriptions::Descriptions(ir::Module& module, bool isGlsl)
    : module_(module), set_(module.instructionSet("NonSemantic.Shader.DebugInfo.100"_n)) {
    Inst* source = positionOf(module.entryPoints[0].function->loc).source;
    start_ = {source ? source : addSource("", ""), number(1), number(1)};
    constexpr uint32_t version = 100;
    constexpr uint32_t dwarfVersion = 5;
    unit_ = global(DebugOp::CompilationUnit,
                   {number(version), number(dwarfVersion), start_.source,
                    number(static_cast<uint32_t>(isGlsl ? spv::SourceLanguage::GLSL : spv::SourceLanguage::Slang))});
}

InstList Descriptions::instruction(DebugOp op, Insts operands) const {
    InstList all{set_, module_.literal(op)};
    all.append(operands);
    return all;
}

Inst* Descriptions::global(DebugOp op, Insts operands) {
    return module_.intern(Op::ExtInst, module_.voidType(), instruction(op, operands));
}

Inst* Descriptions::addSource(std::string_view path, std::string_view text) {
    const size_t first = module_.roots.size();
    InstList operands{string(path)};
    do {
        const size_t size = chunkSize(text);
        if (size != 0) operands.push(string(text.substr(0, size)));
        const DebugOp op = module_.roots.size() == first ? DebugOp::Source : DebugOp::SourceContinued;
        // Not interned, since two parts of a text may be equal.
        module_.roots.push_back(module_.create(Op::ExtInst, module_.voidType(), instruction(op, operands)));
        module_.roots.back()->flags = ir::Global;
        text.remove_prefix(size);
        operands.clear();
    } while (!text.empty());
    return module_.roots[first];
}

Descriptions::Position Descriptions::positionOf(SourceLoc loc) {
    const SourceManager& sources = module_.workspace.sources;
    const SourceFile* file = loc == SourceLoc{} ? nullptr : sources.fileOf(loc);
    if (!file || file->isPrelude) return {};
    const SourcePosition position = sources.resolve(loc);
    Inst*& source = sources_[position.path];
    if (!source) {
        source = addSource(position.path, module_.options.debugLevel >= 2 ? sources.numberedText(loc) : "");
    }
    return {source, number(std::max(position.line, 1U)), number(position.column)};
}

Descriptions::Position Descriptions::positionOrStart(SourceLoc loc) {
    const Position position = positionOf(loc);
    return position.source ? position : start_;
}

Descriptions::Described Descriptions::describeScalar(ScalarKind kind) {
    enum Encoding : uint32_t { Boolean = 2, Float = 3, Signed = 4, Unsigned = 6 };
    const Encoding encoding = isFloat(kind) ? Float : isSigned(kind) ? Signed : isUnsigned(kind) ? Unsigned : Boolean;
    return {global(DebugOp::TypeBasic, {string(spelling(kind)), number(bitWidth(kind)), number(encoding), number(0)}),
            bitWidth(kind)};
}

Inst* Descriptions::composite(Inst* name, Inst* size, Insts members) {
    constexpr uint32_t structure = 1;
    InstList operands{name, number(structure), start_.source, start_.line, start_.column, unit_, name,
                      size, number(isPublic)};
    operands.append(members);
    return global(DebugOp::TypeComposite, operands);
}

Descriptions::Described Descriptions::describeStruct(const ir::Struct& structure) {
    InstList members;
    uint64_t bits = 0;
    for (size_t i = 0; i < structure.operandCount; ++i) {
        const ir::Member member = i < structure.members.size() ? structure.members[i] : ir::Member{};
        const Described part = type(structure.operand(i));
        const uint64_t offset = member.offset == ir::Member::noOffset ? bits : uint64_t{member.offset} * 8;
        members.push(
            global(DebugOp::TypeMember, {module_.string(member.name), part.description, start_.source, start_.line,
                                         start_.column, number(offset), number(part.bits), number(isPublic)}));
        bits = std::max(bits, offset + part.bits);
    }
    return {composite(module_.string(structure.name), number(bits), members), bits};
}

Descriptions::Described Descriptions::type(Inst* type) {
    if (const auto found = types_.find(type); found != types_.end()) return found->second;
    Described result{};
    if (ir::isScalar(type) || ir::isPhysicalPointer(type)) {
        result = describeScalar(ir::isScalar(type) ? ir::kindOf(type) : ScalarKind::UInt64);
    } else if (ir::isPointer(type)) {
        result = this->type(ir::pointeeOf(type));
    } else if (type->op == Op::TypeStruct) {
        result = describeStruct(*static_cast<ir::Struct*>(type));
    } else if (type->op == Op::TypeVector || type->op == Op::TypeMatrix || ir::isArray(type)) {
        const Described element = this->type(type->operand(0));
        const uint32_t count = ir::partCount(type).value_or(0);
        InstList operands{element.description, number(count)};
        if (type->op == Op::TypeMatrix) operands.push(module_.boolConstant(true));
        result = {global(ir::isArray(type)            ? DebugOp::TypeArray
                         : type->op == Op::TypeVector ? DebugOp::TypeVector
                                                      : DebugOp::TypeMatrix,
                         operands),
                  count * (ir::isArray(type) && type->value != 0 ? type->value * 8 : element.bits)};
    } else {
        // The name of an opaque type starts with '@'.
        result = {composite(string("@" + std::string(spv::nameOf(type->op))), global(DebugOp::InfoNone, {}), {}), 0};
    }
    return types_[type] = result;
}

Inst* Descriptions::function(const ir::Function& function) {
    InstList signature{number(0), function.type->op == Op::TypeVoid ? function.type : type(function.type).description};
    for (const Inst* parameter : function.body->parameters.values) signature.push(type(parameter->type).description);
    const Position position = positionOrStart(function.loc);
    Inst* name = module_.string(function.name);
    return global(DebugOp::Function, {name, global(DebugOp::TypeFunction, signature), position.source, position.line,
                                      position.column, unit_, name, number(isPublic | isDefinition), position.line});
}

Inst* Descriptions::local(Inst* scope, Name name, Inst* type, SourceLoc loc, uint32_t position) {
    constexpr uint32_t isLocal = 4;
    const Position where = positionOrStart(loc);
    InstList operands{module_.string(name), this->type(type).description, where.source, where.line, where.column, scope,
                      number(isLocal)};
    if (position != 0) operands.push(number(position));
    return global(DebugOp::LocalVariable, operands);
}

void Descriptions::addGlobalVariable(Inst& variable) {
    for (const Inst* annotation : module_.annotationsOf(variable)) {
        if (annotation->op != Op::Name) continue;
        Inst* name = module_.string(*annotation->operand(0)->text);
        const Position position = positionOrStart(variable.loc);
        module_.roots.push_back(
            global(DebugOp::GlobalVariable, {name, type(variable.type).description, position.source, position.line,
                                             position.column, unit_, name, &variable, number(isDefinition)}));
    }
}

void Descriptions::addEntryPoint(const ir::EntryPoint& entryPoint) {
    Inst* described = global(DebugOp::EntryPoint, {function(*entryPoint.function), unit_, string("Argot"), string("")});
    module_.roots.push_back(described);
}

} // namespace argot::passes
