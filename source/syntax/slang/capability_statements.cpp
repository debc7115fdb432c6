#include "syntax/slang/capability_statements.h"

#include "syntax/slang/diagnostics.h"

namespace argot {
namespace {

using ast::ExprKind;

/// One label. Cases do not fall through, but several labels may share their statements.
struct Case {
    const Token* label; ///< The word `default`, or the name after `case`.
    const Token* statements;
};

bool atLabel(const Token* token) {
    return token->is("case"_n) || (token->is("default"_n) && token[1].kind == TokenKind::Colon);
}

/// Reads the labels, and leaves the parser after the closing brace.
SmallVector<Case> readCases(Parser& parser) {
    SmallVector<Case> cases;
    parser.expect(TokenKind::LeftBrace);
    while (!parser.accept(TokenKind::RightBrace)) {
        if (!atLabel(parser.next)) parser.fail("'case' or 'default'");
        const size_t first = cases.size();
        while (atLabel(parser.next)) {
            parser.accept("case"_n);
            cases.push({&parser.expect(TokenKind::Identifier), nullptr});
            parser.expect(TokenKind::Colon);
        }
        for (size_t i = first; i < cases.size(); ++i) cases[i].statements = parser.next;
        while (!parser.at(TokenKind::RightBrace) && !parser.at(TokenKind::End) && !atLabel(parser.next))
            parser.next = afterGroup(parser.next);
    }
    return cases;
}

void parseCase(Parser& parser, const Case& chosen) {
    const ScopedValue position(parser.next, chosen.statements);
    while (!parser.at(TokenKind::RightBrace) && !atLabel(parser.next)) parseStatement(parser);
}

View<ast::Attribute> attribute(Parser& parser, Name name, SourceLoc loc, View<ast::Expr*> arguments) {
    return parser.arena.copy(View<ast::Attribute>{{name, loc, parser.arena.copy(arguments)}});
}

ast::Expr* literal(Parser& parser, SourceLoc loc, StageSet stages) {
    ast::Expr* value = parser.make(ExprKind::Literal, loc);
    value->value = stages;
    return value;
}

Capabilities capabilityOf(Parser& parser, const Token& label) {
    const std::optional<Capabilities> found = findCapability(label.text.text());
    if (!found) parser.workspace.diagnostics.report(label.loc, diag::unknownCapability, label.text);
    return found.value_or(Capabilities{.targets = 0, .stages = 0});
}

/// Higher is better: a capability that is enabled, then the latest version that is, plain SPIR-V, the default, and
/// last what would have to be enabled. 0 for another target.
int rank(Parser& parser, const Token& label) {
    constexpr int defaultVersion = 0x15;
    if (label.is("default"_n)) return 2;
    const Capabilities named = capabilityOf(parser, label);
    if (!(named.targets & spirvTarget)) return 0;
    if (named.targets == allTargets && !named.isExact && !label.text.text().starts_with("cuda_sm_") &&
        !label.text.text().starts_with("GL") && named.shaderModel == 0)
        parser.workspace.diagnostics.report(label.loc, diag::invalidSwitchCase, label.text, "one feature of a target");
    if (named.targets == allTargets && named.features.empty()) return 0;
    const Capabilities enabled = enabledCapabilities(parser.workspace.capabilities);
    if (!named.features.empty()) return enabled.grants(named.features[0]) ? 256 : 1;
    if (!named.isExact) return contains(parser.workspace.capabilities.enabled, label.text.text()) ? 256 : 1;
    const int version = enabled.spirvVersion != 0 ? enabled.spirvVersion : defaultVersion;
    return named.spirvVersion <= version ? 3 + named.spirvVersion : 1;
}

StageSet stagesOf(Parser& parser, const Token& label) {
    const StageSet stages = capabilityOf(parser, label).stages;
    if (stages != allStages) return stages;
    parser.workspace.diagnostics.report(label.loc, diag::invalidSwitchCase, label.text, "a stage");
    return 0;
}

void parseStageCase(Parser& parser, const Case& each, StageSet stages) {
    const SourceLoc loc = each.label->loc;
    ast::Expr* set = literal(parser, loc, stages);
    const OpenStatement branch(parser, StmtKind::If, loc, attribute(parser, "__stage_case"_n, loc, {set}));
    ast::Expr* test = parser.make(ExprKind::Name, loc, {}, "__isStage"_n);
    parser.actions->add(*parser.make(ExprKind::Call, loc, {test, set}), ExprRole::Condition);
    const OpenStatement block(parser, StmtKind::Block, loc);
    parseCase(parser, each);
}

} // namespace

void parseTargetSwitch(Parser& parser) {
    const SourceLoc loc = parser.take().loc;
    const SmallVector<Case> cases = readCases(parser);
    SmallVector<ast::Expr*> labels;
    const Case* chosen = nullptr;
    int best = 0;
    for (const Case& each : cases) {
        labels.push(parser.make(ExprKind::Name, each.label->loc, {}, each.label->text));
        if (const int ranked = rank(parser, *each.label); ranked > best) {
            best = ranked;
            chosen = &each;
        }
    }
    const OpenStatement statement(parser, StmtKind::Switch, loc, attribute(parser, "__target_switch"_n, loc, labels));
    if (chosen) parseCase(parser, *chosen);
}

void parseStageSwitch(Parser& parser) {
    const SourceLoc loc = parser.take().loc;
    const SmallVector<Case> cases = readCases(parser);
    SmallVector<StageSet> sets;
    StageSet named = 0;
    bool hasDefault = false;
    for (const Case& each : cases) {
        hasDefault |= each.label->is("default"_n);
        sets.push(each.label->is("default"_n) ? 0 : static_cast<StageSet>(stagesOf(parser, *each.label) & ~named));
        named |= sets.back();
    }
    const OpenStatement statement(
        parser, StmtKind::Switch, loc,
        attribute(parser, "__stage_switch"_n, loc, {literal(parser, loc, hasDefault ? allStages : named)}));
    StageSet shared = 0;
    for (size_t i = 0; i < cases.size(); ++i) {
        shared |= cases[i].label->is("default"_n) ? static_cast<StageSet>(~named) : sets[i];
        if (i + 1 == cases.size() || cases[i + 1].statements != cases[i].statements)
            parseStageCase(parser, cases[i], std::exchange(shared, 0));
    }
}

void parseRequireCapability(Parser& parser) {
    const ast::Expr& call = *parseExpression(parser);
    if (call.kind != ExprKind::Call) parser.fail("'('");
    parser.expect(TokenKind::Semicolon);
    const OpenStatement statement(parser, StmtKind::Block, call.loc,
                                  attribute(parser, "__requireCapability"_n, call.loc, call.operands.subspan(1)));
}

} // namespace argot
