#include "platform/bind_readouts.h"

#include "app/record_lists.h"
#include "app/sharing.h"
#include "platform/readouts.h"

namespace snake {
namespace {

const Option* optionOf(const Feat& feat) { return optionNamed(feat.option); }
std::vector<std::string> newTwistsOf(const Model& model) { return twistNamesIn(model.newTwists); }

template <auto member>
auto ofLevel(const LevelProgress& progress) {
  return std::invoke(member, *progress.level);
}
JourneyWorld worldOf(const LevelProgress& progress) {
  return journeyWorlds.at(progress.level->world);
}
std::optional<LevelProgress> levelOfTable(const RecordTable& table) {
  const JourneyLevel* level = journeyLevel(table.settings.level);
  return level != nullptr ? std::optional(LevelProgress{level}) : std::nullopt;
}

void bindJourney() {
  Readout<JourneyWorld>("World")
      .field<&JourneyWorld::id>("id")
      .field<&JourneyWorld::name>("name")
      .field<&JourneyWorld::chineseName>("chineseName");
  Readout<Stars>("Stars")
      .field<&Stars::finished>("finished")
      .field<&Stars::nearPar>("nearPar")
      .field<&Stars::golden>("golden");
  Readout<LevelProgress>("Level")
      .field<ofLevel<&JourneyLevel::number>>("number")
      .field<ofLevel<&JourneyLevel::name>>("name")
      .field<ofLevel<&JourneyLevel::chineseName>>("chineseName")
      .field<ofLevel<&JourneyLevel::par>>("par")
      .field<ofLevel<&JourneyLevel::movesAllowed>>("movesAllowed")
      .field<worldOf>("world")
      .field<&LevelProgress::stars>("stars");
  Readout<JourneyModel>("Journey")
      .field<&JourneyModel::stars>("stars")
      .field<&JourneyModel::suggested>("suggested");
}

void bindVersus() {
  Readout<Contestant>("Contestant")
      .field<&Contestant::kind>("kind")
      .field<&Contestant::number>("number")
      .field<&Contestant::look>("look")
      .field<&Contestant::length>("length")
      .field<&Contestant::rounds>("rounds")
      .field<&Contestant::isOut>("isOut")
      .field<&Contestant::device>("device");
  Readout<Knockout>("Knockout")
      .field<&Knockout::seat>("seat")
      .field<&Knockout::cause>("cause")
      .field<&Knockout::other>("other");
  Readout<MatchModel>("Match")
      .field<&MatchModel::seats>("seats")
      .field<&MatchModel::people>("people")
      .field<&MatchModel::round>("round")
      .field<&MatchModel::roundsToWin>("roundsToWin")
      .field<&MatchModel::countdown>("countdown")
      .field<&MatchModel::isUnplayed>("isUnplayed")
      .field<&MatchModel::isClosingIn>("isClosingIn")
      .field<&MatchModel::isHurried>("isHurried")
      .field<&MatchModel::isRoundOver>("isRoundOver")
      .field<&MatchModel::isDecided>("isDecided")
      .field<&MatchModel::winner>("winner")
      .field<&MatchModel::knockouts>("knockouts");
  Readout<Tally>("Tally")
      .field<&Tally::rival>("rival")
      .field<&Tally::won>("won")
      .field<&Tally::lost>("lost");
  Readout<Marker>("Marker")
      .field<&Marker::x>("x")
      .field<&Marker::y>("y")
      .field<&Marker::isAbove>("isAbove")
      .field<&Marker::colour>("colour");
}

void bindFigures() {
  Readout<Figures>("Figures")
      .field<&Figures::score>("score")
      .field<&Figures::length>("length")
      .field<&Figures::timeMs>("timeMs")
      .field<&Figures::moves>("moves")
      .field<&Figures::headline>("headline")
      .field<&Figures::rounds>("rounds");
  Readout<Margin>("Margin").field<&Margin::unit>("unit").field<&Margin::lead>("lead");
  Readout<Feat>("Feat")
      .field<optionOf>("option")
      .field<&Feat::value>("value")
      .field<&Feat::have>("have")
      .field<&Feat::need>("need")
      .field<&Feat::isEarned>("isEarned");
  Readout<DailyResult>("DailyResult")
      .field<&DailyResult::day>("day")
      .field<&DailyResult::number>("number")
      .field<&DailyResult::best>("best")
      .field<&DailyResult::medal>("medal");
}

void bindModel() {
  Readout<Split>("Split")
      .field<&Split::food>("food")
      .field<&Split::time>("time")
      .field<&Split::lead>("lead");
  Readout<Runner>("Runner")
      .field<&Runner::isOwn>("isOwn")
      .field<&Runner::name>("name")
      .field<&Runner::result>("result")
      .field<&Runner::eligibility>("eligibility");
  Readout<GhostModel>("Ghost")
      .field<&GhostModel::runner>("runner")
      .field<&GhostModel::isRace>("isRace")
      .field<&GhostModel::score>("score");
  Readout<ReplayModel>("Replay")
      .field<&ReplayModel::runner>("runner")
      .field<&ReplayModel::isChallenge>("isChallenge")
      .field<&ReplayModel::step>("step")
      .field<&ReplayModel::steps>("steps");
  Readout<DailyModel>("Today")
      .field<&DailyModel::result>("result")
      .field<&DailyModel::settings>("settings")
      .field<&DailyModel::streak>("streak");
  Readout<DailyVerdict>("DailyVerdict")
      .field<&DailyVerdict::medal>("medal")
      .field<&DailyVerdict::goldMs>("goldMs")
      .field<&DailyVerdict::silverMs>("silverMs")
      .field<&DailyVerdict::week>("week");
  Readout<Result>("Result")
      .field<&Result::end>("end")
      .field<&Result::isOwn>("isOwn")
      .field<&Result::rank>("rank")
      .field<&Result::isKept>("isKept")
      .field<&Result::overBest>("overBest")
      .field<&Result::overGhost>("overGhost")
      .field<&Result::daily>("daily")
      .field<&Result::earned>("earned")
      .field<&Result::suggestion>("suggestion");
  Readout<Model>("Model")
      .field<&Model::phase>("phase")
      .field<&Model::allowed>("allowed")
      .field<&Model::question>("question")
      .field<&Model::percentChecked>("percentChecked")
      .field<&Model::choices>("choices")
      .field<&Model::board>("board")
      .field<&Model::pace>("pace")
      .field<&Model::showsHint>("showsHint")
      .field<&Model::figures>("figures")
      .field<&Model::foodEaten>("foodEaten")
      .field<&Model::rankedBy>("rankedBy")
      .field<&Model::eligibility>("eligibility")
      .field<&Model::best>("best")
      .field<&Model::isBeatingBest>("isBeatingBest")
      .field<&Model::splits>("splits")
      .field<&Model::isMoving>("isMoving")
      .field<&Model::isWarning>("isWarning")
      .field<&Model::refusal>("refusal")
      .field<newTwistsOf>("newTwists")
      .field<&Model::isPiloted>("isPiloted")
      .field<&Model::isWinCertain>("isWinCertain")
      .field<&Model::today>("today")
      .field<&Model::daily>("daily")
      .field<&Model::journey>("journey")
      .field<&Model::level>("level")
      .field<&Model::drawing>("drawing")
      .field<&Model::workshop>("workshop")
      .field<&Model::isStuck>("isStuck")
      .field<&Model::lineUp>("lineUp")
      .field<&Model::tallies>("tallies")
      .field<&Model::match>("match")
      .field<&Model::ghost>("ghost")
      .field<&Model::replay>("replay")
      .field<&Model::result>("result");
}

void bindNews() {
  Readout<Cue>("Cue")
      .field<&Cue::kind>("kind")
      .field<&Cue::twist>("twist")
      .field<&Cue::delayMs>("delayMs")
      .field<&Cue::isRivals>("isRivals");
  Readout<Notice>("Notice")
      .field<&Notice::kind>("kind")
      .field<&Notice::fault>("fault")
      .field<&Notice::count>("count")
      .field<&Notice::total>("total")
      .field<&Notice::option>("option")
      .field<&Notice::value>("value")
      .field<&Notice::allowed>("allowed")
      .field<&Notice::twist>("twist")
      .field<&Notice::otherTwist>("otherTwist")
      .field<&Notice::reason>("reason")
      .field<&Notice::cause>("cause");
  Readout<Framing>("Framing")
      .field<&Framing::theme>("theme")
      .field<&Framing::width>("width")
      .field<&Framing::height>("height")
      .field<&Framing::isHeadInTopHalf>("isHeadInTopHalf")
      .field<&Framing::isZoomed>("isZoomed")
      .field<&Framing::markers>("markers");
}

void bindAnswers() {
  Readout<RecordRow>("RecordRow")
      .field<&RecordRow::id>("id")
      .field<&RecordRow::figures>("figures")
      .field<&RecordRow::day>("day");
  Readout<RecordTable>("RecordTable")
      .field<&RecordTable::settings>("settings")
      .field<&RecordTable::daily>("daily")
      .field<levelOfTable>("level")
      .field<&RecordTable::drawing>("drawing")
      .field<&RecordTable::rows>("rows");
  Readout<DailyShare>("DailyShare")
      .field<&DailyShare::result>("result")
      .field<&DailyShare::streak>("streak")
      .field<&DailyShare::legs>("legs");
  Readout<Share>("Share")
      .field<&Share::code>("code")
      .field<&Share::figures>("figures")
      .field<&Share::isOwn>("isOwn")
      .field<&Share::daily>("daily");
  Readout<Range>("Range").field<&Range::lowest>("lowest").field<&Range::highest>("highest");
  Readout<Limits>("Limits")
      .field<&Limits::sides>("sides")
      .field<&Limits::intervalsMs>("intervalsMs")
      .field<&Limits::points>("points")
      .field<&Limits::usualSizes>("usualSizes")
      .field<&Limits::usualDifficulties>("usualDifficulties")
      .field<&Limits::maxTextBytes>("maxTextBytes")
      .field<&Limits::maxAddressBytes>("maxAddressBytes")
      .field<&Limits::maxSteps>("maxSteps")
      .field<&Limits::longestChatLink>("longestChatLink")
      .field<&Limits::longestName>("longestName")
      .field<&Limits::longestLevelName>("longestLevelName")
      .field<&Limits::mostPieces>("mostPieces")
      .field<&Limits::mostLevelFood>("mostLevelFood")
      .field<&Limits::fewestSeats>("fewestSeats")
      .field<&Limits::mostSeats>("mostSeats");
  Readout<RivalState>("RivalState")
      .field<&RivalState::body>("body")
      .field<&RivalState::heading>("heading");
  Readout<PieceState>("PieceState")
      .field<&PieceState::kind>("kind")
      .field<&PieceState::cell>("cell")
      .field<&PieceState::mark>("mark")
      .field<&PieceState::facing>("facing");
  Readout<Snapshot>("Snapshot")
      .field<&Snapshot::phase>("phase")
      .field<&Snapshot::end>("end")
      .field<&Snapshot::step>("step")
      .field<&Snapshot::score>("score")
      .field<&Snapshot::width>("width")
      .field<&Snapshot::height>("height")
      .field<&Snapshot::intervalMs>("intervalMs")
      .field<&Snapshot::heading>("heading")
      .field<&Snapshot::assisted>("assisted")
      .field<&Snapshot::rivals>("rivals")
      .field<&Snapshot::pieces>("pieces");
}

}  // namespace

void bindReadouts() {
  bindFigures();
  bindJourney();
  bindVersus();
  bindModel();
  bindNews();
  bindAnswers();
}

}  // namespace snake
