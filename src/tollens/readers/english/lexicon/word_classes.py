"""Content words whose logic differs from their neighbours'. Anything not listed gets the cautious treatment."""

from typing import Final

from tollens.readers.english.lexicon.function_words import word_set

# Adjectives

INTERSECTIVE: Final = word_set(
    """red orange yellow green blue purple violet pink brown black white grey gray golden crimson scarlet beige
    round square triangular rectangular circular oval spherical cubic hexagonal flat hollow striped spotted
    wooden metallic woollen woolen ceramic furry feathered winged hairy bald blond blonde male female
    married unmarried pregnant dead alive asleep blind deaf left-handed right-handed sick ill hungry thirsty
    even odd prime composite rational irrational negative equilateral isosceles
    wet dry empty ripe unripe edible inedible poisonous venomous toxic flammable radioactive magnetic soluble
    transparent opaque carnivorous herbivorous nocturnal aquatic warm-blooded cold-blooded mortal immortal
    valid invalid overdue unpaid defective faulty confidential encrypted unencrypted unsigned unlocked urgent
    active inactive eligible ineligible refundable optional mandatory online offline unemployed homeless
    public private open digital electronic electric wireless portable disposable recyclable reusable renewable organic
    wild foreign vacant available unavailable visible invisible legal illegal lawful unlawful guilty innocent awake
    absent anonymous unknown unverified untested unpatched unused unregistered unlicensed uninsured mutable immutable
    finite infinite positive nonzero continuous differentiable convex waterproof fragile perishable sterile contagious
    infectious allergic diabetic bilingual literate illiterate vegetarian vegan underage taxable exempt obsolete"""
)
"""A red ball is red, and a ball that is red is a red ball. So are participles and nationalities."""

RELATIVE_PARTICIPLES: Final = word_set(
    """skilled experienced gifted talented accomplished advanced distinguished seasoned practised practiced noted
    celebrated renowned respected dedicated devoted committed confirmed established born trained qualified certified
    known proven recognised recognized limited"""
)
"""A skilled surgeon who plays the violin is not thereby a skilled violinist."""

ADJECTIVES_IN_ING: Final = word_set(
    """interesting boring amazing surprising exciting willing unwilling missing pending outstanding demanding promising
    caring loving charming annoying cunning tiring amusing confusing challenging frightening terrifying disgusting
    fascinating entertaining satisfying rewarding convincing misleading binding daring inspiring appealing refreshing
    relaxing shocking disappointing embarrassing encouraging engaging exhausting frustrating intriguing irritating
    pleasing puzzling stunning thrilling troubling worrying outgoing welcoming forgiving understanding"""
)
"""After "be", these name a quality and not something going on."""

PRIVATIVE: Final = word_set(
    """fake false counterfeit forged faux mock imitation artificial synthetic bogus sham phony phoney pretend pseudo
    fictional fictitious imaginary imagined mythical mythological hypothetical virtual simulated toy model dummy
    plastic stuffed paper replica former ex previous past late onetime one-time sometime erstwhile old-time retired
    future prospective potential possible probable likely would-be aspiring wannabe budding intended planned proposed
    expected alleged supposed suspected accused presumed purported putative reputed so-called self-styled apparent
    seeming self-proclaimed assumed claimed failed attempted aborted cancelled canceled reformed deposed
    ousted fired dismissed disbarred defrocked honorary acting deputy vice assistant associate shadow trainee apprentice
    student substitute surrogate near half quasi semi non anti nonexistent non-existent impossible partial
    missed averted prevented avoided
    decoy spurious nominal ostensible dubious doubtful questionable disputed unlikely draft"""
)
"""A former judge need not be a judge."""

KIND_PREDICATES: Final = word_set(
    """extinct endangered threatened scarce rare common uncommon widespread numerous abundant plentiful ubiquitous
    prevalent diverse varied various sparse countless innumerable indigenous native invasive domesticated invented
    discovered introduced evolve originate vary abound outnumber range differ dwindle decline multiply spread
    proliferate die_out come_in species genus breed family group class category minority"""
)
"""Said of a kind as a whole, and not of each member."""

PASSING_STATES: Final = word_set(
    "available present absent missing ready nearby here outside inside upstairs downstairs visible needed wanted"
    " down out on off away"
)
"""'Seats are available' says that some are."""

# Relations

SYMMETRIC: Final = word_set(
    """marry married divorce divorced engaged date meet match equal equivalent identical similar alike resemble parallel
    perpendicular adjacent next near close far beside opposite border touch overlap intersect adjoin connected linked
    related allied ally associated acquainted compatible incompatible consistent inconsistent distinct separate
    friend enemy rival opponent competitor sibling brother sister cousin twin spouse partner relative colleague
    coworker co-worker workmate classmate schoolmate teammate roommate flatmate neighbour neighbor acquaintance peer
    half-brother half-sister stepbrother stepsister contemporary lover couple pair collide agree disagree argue quarrel
    fight compete cooperate collaborate conflict differ correspond coincide interact kiss hug embrace talk chat with"""
)
TRANSITIVE_RELATIONS: Final = word_set(
    """in inside within contain include part subset member above below under over before after behind precede follow
    exceed ancestor descendant equal equivalent identical parallel sibling brother sister north south east west left
    right located situated belong depend imply entail divide divisible multiple factor connected related outrank"""
)
OPPOSITES: Final = (
    (word_set("die dead kill"), word_set("alive live survive")),
    (word_set("pass succeed work"), word_set("fail break")),
    (word_set("open"), word_set("close shut lock")),
    (word_set("win beat"), word_set("lose")),
    (word_set("asleep sleep"), word_set("awake wake")),
    (word_set("present attend"), word_set("absent miss away")),
    (word_set("on up run online"), word_set("off down offline stop")),
    (word_set("rain wet"), word_set("dry")),
    (word_set("marry"), word_set("single")),
    (word_set("accept approve allow grant permit"), word_set("reject deny refuse forbid prohibit ban block")),
    (word_set("stay remain"), word_set("leave go")),
    (word_set("silent quiet"), word_set("speak talk sing shout bark ring")),
    (word_set("stand walk run"), word_set("sit")),
)
"""Everyday opposites that WordNet does not pair."""
CONVERSES: Final = (
    (word_set("parent mother father"), word_set("child son daughter")),
    (word_set("grandparent grandmother grandfather"), word_set("grandchild grandson granddaughter")),
    (word_set("uncle aunt"), word_set("nephew niece")),
    (word_set("husband brother"), word_set("wife sister")),
    (word_set("teacher teach tutor"), word_set("student pupil")),
    (word_set("boss manager employer employ supervisor"), word_set("employee work report")),
    (word_set("own have contain include"), word_set("belong in inside part")),
    (word_set("above over"), word_set("below under beneath")),
    (word_set("before precede"), word_set("after follow behind")),
    (word_set("north east left"), word_set("south west right")),
    (word_set("ancestor"), word_set("descendant")),
)
EVERYDAY_KINDS: Final = {
    "child": word_set("boy girl baby toddler"),
    "kid": word_set("boy girl baby toddler"),
    "pet": word_set("dog cat puppy kitten hamster parrot"),
    "adult": word_set("man woman"),
    "food": word_set("bread fruit apple pizza cake soup meat rice"),
    "close": word_set("lock shut"),
    "go": word_set("drive fly walk run ride travel move"),
}
"""What people take for kinds of each word, though WordNet may not."""
EXCHANGES: Final = (
    (word_set("sell"), word_set("buy purchase")),
    (word_set("lend loan"), word_set("borrow")),
    (word_set("give send hand pass pay mail award grant"), word_set("receive get take accept have own")),
    (word_set("teach tell"), word_set("learn hear")),
    (word_set("rent lease"), word_set("rent lease")),
)
"""If Ann sells it to Bo, Bo buys it from Ann."""
SAME_MEANING: Final = (
    word_set("have own possess hold contain include carry"),
    word_set("get receive obtain acquire gain earn"),
    word_set("in inside within at"),
    word_set("under below beneath underneath"),
    word_set("near beside by"),
    word_set("need require"),
    word_set("like love enjoy"),
    word_set("allow permit let authorize authorise entitle"),
    word_set("forbid prohibit ban disallow bar"),
    word_set("live reside resident inhabit inhabitant dwell"),
    word_set("person human individual"),
    word_set("sad unhappy"),
    word_set("man male"),
    word_set("woman female"),
    word_set("die dead kill"),
    word_set("alive live"),
    word_set("begin start"),
    word_set("end finish complete stop"),
)
"""Everyday words that are used for each other, though a dictionary tells them apart."""
MUTUAL: Final = word_set(
    "sibling cousin friend enemy rival neighbour neighbor classmate schoolmate workmate roommate colleague teammate"
)
"""'Ann and Bo are cousins' says that each is a cousin of the other."""
MANY_TO_ONE: Final = word_set("son daughter child brother sister friend cousin uncle aunt nephew niece student member")
"""'The son of Ann' is often said of one of several."""

# Verbs

COLLECTIVE: Final = SYMMETRIC - {"with"} | word_set(
    """gather assemble convene unite merge mix combine share split surround outnumber form make_up constitute total
    weigh lift carry build found co-author team group family duo trio band"""
)
"""With 'A and B' as their subject, these may hold of the two together."""
GROUP_ONLY: Final = word_set(
    """surround gather assemble convene outnumber unite disperse scatter collide meet crowd swarm fill cover line form
    constitute number total merge overlap alternate cooperate disagree"""
)
"""Said of "students" or "all students", these hold of no single one."""
STRIKING: Final = word_set("carry spread transmit cause kill attack bite sting lay maul")
"""'Mosquitoes carry malaria' is true though few of them do."""
WISHES: Final = word_set("want like wish need care ask prefer hungry thirsty interest curious wonder")
"""'There is tea if you want it' says that there is tea."""
JOINT: Final = word_set("lift carry build share form make produce create compose write found win cost yield")
"""Two may do these together even to something, so that neither does it alone."""
TITLED: Final = word_set("read watch write see direct perform publish review join found sue hire visit play")
"""The object of these is often a title or a firm, whose name may have an "and" in it."""
COMBINING: Final = word_set(
    """mix combine blend merge join connect link unite separate divide compare confuse distinguish swap exchange add
    introduce reconcile match pair balance alternate consist comprise composed made equal sum product difference
    mixture combination union intersection average"""
)
"""With 'A and B' as their object, these hold of the two together."""

INTENSIONAL: Final = word_set(
    """want need seek require owe deserve expect desire wish hope crave request demand order promise offer prefer lack
    miss avoid prevent resemble imagine fear dream plan design await look search hunt ask apply wait long aim qualify
    cost weigh last measure forbid prohibit ban allow permit deny refuse cancel risk
    eligible ineligible entitle afraid capable incapable worth worthy responsible liable due ready subject free
    exempt"""
)
"""To need a doctor is not to need some particular doctor."""
MEASURING: Final = word_set("cost weigh last measure worth equal total")
"""What follows these is one amount, however it is put: "costs an arm and a leg"."""
LASTING: Final = word_set(
    """write paint build make bear found invent compose design create discover publish manufacture produce direct
    develop author draw steal kill murder"""
)
"""What was once written is "written" for good, unlike what was once employed."""
IDIOMS: Final = frozenset(
    tuple(pair.split("+"))
    for pair in word_set(
        """give+hand lend+hand lend+ear keep+eye break+leg take+seat spill+bean hit+roof pull+leg bite+bullet
        cut+corner break+ice drop+ball hit+road hit+sack hit+book miss+boat face+music ring+bell pull+plug bite+dust
        bury+hatchet steal+show pass+buck jump+gun lose+head lose+face lose+heart break+heart have+ball have+cow
        smell+rat rock+boat throw+towel take+cake hold+horse hold+tongue catch+eye foot+bill call+shot draw+blank
        draw+line chew+fat shoot+breeze buy+farm break+bank have+heart have+point see+light"""
    )
)
"""Verbs with an object that is often no such thing at all."""
TWIN_VERBS: Final = {
    "lied": word_set("lay lain"),
    "hanged": word_set("hung"),
    "ringed": word_set("rang rung"),
    "winded": word_set("wound"),
    "shined": word_set("shone"),
}
"""Past forms of different verbs that have one lemma."""
LINKING: Final = word_set("become remain stay seem appear look sound feel smell taste turn get grow go prove fall keep")
DITRANSITIVE: Final = word_set(
    """give send show tell teach offer lend sell pay hand owe grant award assign bring mail pass promise read write
    serve issue feed throw"""
)
"""'Gives Ann the key' is 'gives the key to Ann'."""
PERMITTING: Final = word_set(
    "allow permit able unable require authorize authorise entitle need have eligible oblige forbid"
)
"""After these, the object of an infinitive is the individual itself, by whatever name."""
NAMING: Final = word_set("consider call name deem label declare judge elect appoint mark tag flag rate")
"""In the passive, these take a predicate: 'is considered safe'."""
TAKES_CLAUSE: Final = word_set(
    """believe think say claim suspect hope fear assume suppose doubt deny report state insist argue suggest dream
    imagine feel guess expect announce allege assert write hear read testify swear"""
)
FACTIVE: Final = word_set(
    "know realise realize regret discover notice see learn remember forget admit prove show confirm find reveal"
    " aware unaware glad sorry"
)
PHASES: Final = word_set("stop start begin finish keep continue quit resume regret remember forget avoid deny admit")
"""After these, a word in -ing is something that the subject does, and no noun."""
CAUSING: Final = word_set("see hear watch make let help")
"""'Saw Ann sign it'."""
TAKES_GERUND: Final = word_set(
    """like love hate enjoy dislike prefer avoid stop start begin finish keep continue quit deny admit consider
    require involve need practise practice risk try miss"""
)
WEATHER_WORDS: Final = word_set(
    """rain snow hail sleet drizzle thunder storm sunny cloudy rainy snowy windy foggy stormy overcast day night daytime
    nighttime morning afternoon evening noon midnight summer winter autumn weekend weekday monday tuesday wednesday
    thursday friday saturday sunday january february march april may june july august september october november
    december christmas"""
)
"""With these, 'it' is the weather or the time."""
AMBIENT_WORDS: Final = word_set(
    """pour freeze thaw humid icy cold hot warm cool chilly dark light wet dry late early spring fall holiday nice fine
    clear"""
)
"""With these, it may be."""

# Adverbs

TIME_ADVERBS: Final = word_set("today tomorrow yesterday tonight now")
PLACE_ADVERBS: Final = word_set(
    "here home outside inside upstairs downstairs outdoors indoors abroad nearby overseas online offline"
)
PLAIN_ADVERBS: Final = (
    TIME_ADVERBS
    | PLACE_ADVERBS
    | word_set("well hard fast late early soon already still first last twice overnight straight high low loud free")
)
"""Those that do not end in -ly."""
REPEATING_ADVERBS: Final = word_set(
    "daily weekly monthly yearly annually nightly regularly repeatedly frequently often occasionally twice"
)
"""Who eats an apple daily does not eat the same apple."""
DEGREE_ADVERBS: Final = word_set("very too quite well")

# Nouns

THING_NOUNS: Final = word_set("thing entity")
PERSON_NOUNS: Final = word_set("person individual")
LIGHT_NOUNS: Final = word_set("object item creature being element")
"""In 'every object that is a chair' these only carry the relative clause."""
ZERO_PLURALS: Final = word_set(
    """sheep deer moose elk bison buffalo swine cattle fish salmon trout cod carp tuna goldfish catfish jellyfish
    shellfish starfish shrimp squid species series aircraft spacecraft offspring staff police personnel crew data"""
)
"""Nouns whose usual plural is the same word. For any other, that is tried last."""
PEOPLE_NOUNS: Final = word_set("human being")
"""Nouns for people that WordNet files elsewhere."""
NOUN_AND_ADJECTIVE: Final = word_set("human male female mortal adult prime")
CONTAINER_NOUNS: Final = word_set(
    """lot number couple pair group bunch set kind type sort form portion part piece bit percent fraction amount deal
    handful variety series subset class category rest lack absence"""
)
"""'A lot of dogs' is about dogs, so these are not read as nouns before 'of' and a bare noun."""
PORTIONS: Final = word_set("piece bit lot amount deal portion part form")
"""'A piece of furniture' is read as one noun."""
NOUN_IDIOMS: Final = frozenset(
    {
        "piece of cake",
        "cup of tea",
        "can of worms",
        "bed of roses",
        "breath of fresh air",
        "drop in the ocean",
        "pain in the neck",
    }
)
LANDMARKS: Final = word_set(
    "deadline end river lake sea pool pond shore road roadside window door gate wall fence fireplace bridge entrance"
)
"""After a passive and "by", these say when or where."""
FICTIONS: Final = word_set(
    "play film movie story novel dream game show book tale opera painting picture legend myth joke"
)
"""A doctor in the play need be no doctor."""
MOSTLY_MACHINES: Final = word_set(
    "server printer compiler monitor processor controller handler scanner router receiver host computer scheduler"
)
"""WordNet takes these for people first."""
PEOPLE_OR_THINGS: Final = word_set(
    """client worker driver agent member parent user manager reader sender peer customer supplier owner buyer seller
    publisher employer provider vendor partner child baby infant"""
)
"""Nouns for people that "it" can stand for too."""
MALE_NOUNS: Final = word_set(
    """man boy father son brother husband uncle nephew king prince duke gentleman grandfather grandson bachelor
    monk Mr. Mr Sir Lord King"""
)
FEMALE_NOUNS: Final = word_set(
    """woman girl mother daughter sister wife aunt niece queen princess duchess lady grandmother granddaughter actress
    waitress maid nun widow Mrs. Mrs Ms. Ms Miss Lady Queen"""
)
MALE_NAMES: Final = word_set(
    """Aaron Adam Ahmed Alan Albert Andrew Anthony Arthur Ben Benjamin Bill Bob Brian Bruce Carl Carlos Charles Daniel
    Dan Dave David Dennis Donald Edward Eric Frank Fred Gary George Greg Harry Henry Ian Ivan Jack Jacob Jake James
    Jason Jeff Jim Joe John Jose Joseph Juan Kevin Larry Leo Liam Luke Mark Martin Matthew Michael Mike Mohammed Nick
    Noah Oliver Omar Oscar Patrick Paul Pedro Peter Philip Richard Robert Roger Ryan Samuel Scott Simon Stephen Steve
    Steven Ted Thomas Tim Tom Tony Victor Walter William Aristotle Plato Socrates"""
)
FEMALE_NAMES: Final = word_set(
    """Alice Amanda Amy Ana Angela Ann Anna Anne Barbara Beth Betty Carla Carol Caroline Catherine Chloe Claire Clara
    Diana Elena Elizabeth Ella Ellen Emily Emma Eva Eve Fatima Fiona Grace Hannah Helen Irene Isabel Jane Janet Jennifer
    Jenny Jessica Jill Joan Julia Julie Karen Kate Laura Lena Lily Linda Lisa Lucy Margaret Maria Marie Martha Mary Maya
    Mia Nancy Nina Nora Olga Olivia Patricia Priya Rachel Rebecca Rita Rosa Ruth Sally Sandra Sara Sarah Sofia Sophia
    Sophie Sue Susan Tina Victoria Wendy Zoe"""
)
"""Common given names, which only narrow down what 'he' and 'she' can stand for."""
