#include "sema/inline_asm.h"

#include "grammar/grammar.h"
#include "sema/access.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/scopes.h"
#include "sema/textures.h"

#include <cstring>

namespace argot::sema {
namespace {

using spv::OperandKind;
using Syntax = ast::ExprKind;

bool isId(OperandKind kind) {
    return kind == OperandKind::IdRef || kind == OperandKind::IdScope || kind == OperandKind::IdMemorySemantics ||
           kind == OperandKind::PairIdRefIdRef;
}

class AsmChecker {
public:
    explicit AsmChecker(const Site& site) : site_(site) {}

    Expr* checkBlock(ast::Expr& block) {
        ExprList instructions;
        for (ast::Expr* instruction : block.operands) instructions.push(checkInstruction(*instruction));
        if (anyError(instructions)) return site_.poison(block.loc);
        const size_t result = numberOf("result"_n);
        const auto definition = std::find_if(instructions.begin(), instructions.end(), [&](const Expr* instruction) {
            return result && instruction->value == result;
        });
        const auto computes = [](const Expr* instruction) { return instruction->value != 0; };
        if (definition != instructions.end() && std::any_of(definition + 1, instructions.end(), computes))
            return fail((*definition)->loc, "'result' must be the last value that the block computes");
        Expr* checked =
            site_.make(ExprKind::Asm, block.loc,
                       definition == instructions.end() ? site_.terms().voidType : (*definition)->type, instructions);
        checked->value = result;
        checked->index = !site_.module().isPrelude;
        return checked;
    }

private:
    Expr* fail(SourceLoc loc, const std::string& why) const { return site_.error(loc, diag::invalidAsm, why); }

    Expr* make(AsmOperandKind kind, SourceLoc loc, uint64_t value = 0, Exprs operands = {},
               const Term* term = nullptr) const {
        Expr* operand =
            site_.make(ExprKind::AsmOperand, loc,
                       anyError(operands) || (term && term->isError()) ? site_.terms().error : site_.terms().voidType,
                       operands, term);
        operand->index = static_cast<uint32_t>(kind);
        operand->value = value;
        return operand;
    }

    static std::optional<Name> resultName(const ast::Expr& syntax) {
        if (syntax.kind == Syntax::AsmOperand && syntax.name == "%"_n) return syntax.operands[0]->name;
        return syntax.kind == Syntax::Name && syntax.name == "result"_n ? std::optional(syntax.name) : std::nullopt;
    }

    size_t numberOf(Name name) const {
        const auto found = std::find(results_.begin(), results_.end(), name);
        return found == results_.end() ? 0 : static_cast<size_t>(found - results_.begin()) + 1;
    }

    /// `__truncate $$To result $$From value`
    Expr* checkTruncation(ast::Expr& syntax) {
        const std::optional<Name> result = syntax.operands.size() == 4 ? resultName(*syntax.operands[1]) : std::nullopt;
        if (!result) return fail(syntax.loc, "'__truncate' takes a type, a result, a type and a value");
        const ExprList operands{checkOperand(*syntax.operands[0], OperandKind::IdRef, nullptr),
                                checkOperand(*syntax.operands[3], OperandKind::IdRef, nullptr)};
        return makeInstruction(syntax.loc, truncateOpcode, true, operands, result);
    }

    Expr* makeInstruction(SourceLoc loc, uint32_t opcode, bool hasType, Exprs operands, std::optional<Name> result) {
        if (result) results_.push(*result);
        if (anyError(operands)) return site_.poison(loc);
        const bool isTyped = hasType && operands[0]->kind == ExprKind::AsmOperand &&
                             operands[0]->index == static_cast<uint32_t>(AsmOperandKind::Type);
        Expr* instruction =
            site_.make(ExprKind::AsmInstruction, loc, isTyped ? operands[0]->term : site_.terms().voidType, operands);
        instruction->index = opcode;
        if (result) instruction->value = results_.size();
        return instruction;
    }

    Expr* checkInstruction(ast::Expr& syntax) {
        if (syntax.name == "__truncate"_n) return checkTruncation(syntax);
        const spv::Entry* opcode =
            syntax.name.text().find_first_not_of("0123456789") == std::string_view::npos
                ? spv::findEntry(static_cast<Op>(std::strtoul(toText(syntax.name).c_str(), nullptr, 10)))
                : spv::findOpcode(syntax.name);
        if (!opcode)
            return syntax.name.text().starts_with("__")
                       ? site_.error(syntax.loc, diag::notSupportedYet, "'" + toText(syntax.name) + "'")
                       : fail(syntax.loc, "there is no opcode '" + toText(syntax.name) + "'");
        if (static_cast<Op>(opcode->value) == Op::Label)
            return site_.error(syntax.loc, diag::notSupportedYet, "control flow in 'spirv_asm'");
        const size_t headCount = size_t{opcode->hasType} + opcode->hasResult;
        if (syntax.operands.size() < headCount || (opcode->hasResult && !resultName(*syntax.operands[headCount - 1])))
            return fail(syntax.loc, "'" + toText(syntax.name) + "' needs a result");
        // The result type, if there is one, is the first operand.
        ExprList operands;
        if (opcode->hasType) operands.push(checkOperand(*syntax.operands[0], OperandKind::IdRef, nullptr));
        spv::OperandCursor cursor(*opcode);
        for (ast::Expr* operand : syntax.operands.subspan(headCount)) {
            OperandKind kind = cursor.next().value_or(OperandKind::IdRef);
            if (kind == OperandKind::LiteralExtInstInteger) kind = OperandKind::Glsl450;
            operands.push(checkOperand(*operand, kind, kind == OperandKind::Glsl450 ? nullptr : &cursor));
        }
        return makeInstruction(syntax.loc, opcode->value, opcode->hasType, operands,
                               opcode->hasResult ? resultName(*syntax.operands[headCount - 1]) : std::nullopt);
    }

    Expr* instructionSet(SourceLoc loc, Name name) const {
        Expr* operand = make(AsmOperandKind::InstructionSet, loc);
        operand->text = site_.context.arena.make<Name>(name);
        return operand;
    }

    Expr* checkOperand(ast::Expr& syntax, OperandKind kind, spv::OperandCursor* cursor) {
        if (const std::optional<Name> name = resultName(syntax))
            return numberOf(*name) ? make(AsmOperandKind::Result, syntax.loc, numberOf(*name))
                                   : fail(syntax.loc, "'%" + toText(*name) + "' is not defined before this use");
        if (syntax.kind == Syntax::String)
            return make(AsmOperandKind::Text, syntax.loc, 0, {checkValue(site_, syntax)});
        if (syntax.kind == Syntax::Call) return checkFunction(syntax);
        if (syntax.kind == Syntax::Name && syntax.name == "glsl450"_n)
            return instructionSet(syntax.loc, "GLSL.std.450"_n);
        if (syntax.kind == Syntax::Name && syntax.name == "debugPrintf"_n)
            return instructionSet(syntax.loc, "NonSemantic.DebugPrintf"_n);
        // Lowering chooses the entry points.
        if (syntax.kind == Syntax::Name && syntax.name == "__entryPoint"_n)
            return make(AsmOperandKind::Word, syntax.loc);
        if (syntax.kind != Syntax::AsmOperand || syntax.name == "!"_n) return checkWord(syntax, kind, cursor);
        if (syntax.name == "$$"_n)
            return make(AsmOperandKind::Type, syntax.loc, 0, {}, checkType(site_, *syntax.operands[0]));
        Expr* value = checkValue(site_, *syntax.operands[0]);
        if (syntax.name == "$"_n) return value;
        if (value->category == Category::Mutable) requireMutable(site_, *value);
        return make(AsmOperandKind::Address, syntax.loc, 0, {value});
    }

    /// Numbers, enumerants and `!constant`, joined by `|`. Where the grammar wants an id, they make a constant.
    Expr* checkWord(ast::Expr& syntax, OperandKind kind, spv::OperandCursor* cursor) {
        uint64_t bits = 0;
        ExprList constants;
        addBits(syntax, kind, bits, constants);
        if (cursor && (spv::isBitEnum(kind) || spv::isValueEnum(kind)) && constants.empty())
            cursor->takeEnum(kind, static_cast<uint32_t>(bits), [](const spv::Entry&) {});
        const bool isConstant = isId(kind) && constants.empty();
        return isConstant ? site_.literal(syntax.loc, site_.terms().uintType, bits)
                          : make(AsmOperandKind::Word, syntax.loc, bits, constants);
    }

    void addBits(ast::Expr& syntax, OperandKind kind, uint64_t& bits, ExprList& constants) {
        if (syntax.kind == Syntax::Binary) {
            for (ast::Expr* side : syntax.operands) addBits(*side, kind, bits, constants);
        } else if (syntax.kind == Syntax::Literal) {
            bits |= encodeScalar(syntax.scalar, wrapScalar(syntax.scalar, syntax.value));
        } else if (syntax.kind == Syntax::AsmOperand) {
            constants.push(checkValue(site_, *syntax.operands[0]));
        } else if (const spv::Entry* enumerant = findEnumerant(kind, syntax.name)) {
            bits |= enumerant->value;
        } else {
            constants.push(fail(syntax.loc, "'" + toText(syntax.name) + "' is not an enumerant that fits here"));
        }
    }

    /// A name may also be prefixed with its kind, as in `ScopeDevice`.
    static const spv::Entry* findEnumerant(OperandKind kind, Name name) {
        if (kind == OperandKind::IdScope) kind = OperandKind::Scope;
        if (kind == OperandKind::IdMemorySemantics) kind = OperandKind::MemorySemantics;
        if (kind == OperandKind::LiteralSpecConstantOpInteger) kind = OperandKind::Opcode;
        const std::string_view text = name.text();
        for (size_t start = 0; start < text.size(); ++start)
            for (const OperandKind searched : {kind, kind == OperandKind::IdRef ? OperandKind::Scope : kind})
                if (const spv::Entry* found = start == 0 || std::isupper(text[start])
                                                  ? spv::findEnumerant(searched, keyOf(text.substr(start)))
                                                  : nullptr)
                    return found;
        for (const auto& [prefix, named] : {std::pair("Scope", OperandKind::Scope),
                                            {"MemorySemantics", OperandKind::MemorySemantics},
                                            {"MemoryAccess", OperandKind::MemoryAccess},
                                            {"ImageOperands", OperandKind::ImageOperands}})
            if (text.starts_with(prefix)) return spv::findEnumerant(named, keyOf(text.substr(std::strlen(prefix))));
        return nullptr;
    }

    Expr* checkFunction(ast::Expr& call) {
        const Name name = call.operands[0]->name;
        if (name == "builtin"_n && call.operands.size() == 3) {
            const spv::Entry* builtIn = spv::findEnumerant(OperandKind::BuiltIn, call.operands[1]->name);
            return builtIn ? make(AsmOperandKind::BuiltIn, call.loc, builtIn->value, {},
                                  checkType(site_, *call.operands[2]))
                           : fail(call.loc, "there is no built-in '" + toText(call.operands[1]->name) + "'");
        }
        if (name == "__sampledType"_n)
            return make(AsmOperandKind::SampledType, call.loc, 0, {}, checkType(site_, *call.operands[1]));
        if (name == "__imageType"_n || name == "__sampledImageType"_n || name == "__image"_n) {
            Expr* texture = checkValue(site_, *call.operands[1]);
            if (!texture->isError() && !describeTexture(site_.context, texture->type))
                return fail(call.loc, "'" + toText(name) + "' takes a texture");
            if (name == "__image"_n) return make(AsmOperandKind::Image, call.loc, 0, {texture});
            return make(AsmOperandKind::ImageType, call.loc, name == "__sampledImageType"_n, {}, texture->type);
        }
        if (name != "__callback"_n)
            return site_.error(call.loc, diag::notSupportedYet, "the operand '" + toText(name) + "'");
        Expr* callable = checkValue(site_, *call.operands[1]);
        auto& interface = *preludeDecl(site_.context, "IFunc"_n).as<ast::ContainerDecl>();
        const Conformance conformance = findConformance(site_.context, callable->type, interface);
        if (!conformance) return site_.error(call.loc, diag::notCallable, callable->type);
        const Terms arguments = memberArguments(site_.context, conformance.interface, callable->type);
        return make(AsmOperandKind::Callback, call.loc, 0, {callable},
                    site_.terms().reference(*findDeclared(site_.context, interface, "operator()"_n), arguments));
    }

    const Site& site_;
    SmallVector<Name> results_;
};

} // namespace

Expr* checkInlineAsm(const Site& site, ast::Expr& block) {
    return AsmChecker(site).checkBlock(block);
}

} // namespace argot::sema
