//! Diaries in other languages keep the same promises as English ones.

use crate::voice::never_says;
use crate::world::{World, quotable};

fn is_held(text: &str) -> bool {
    let world = World::new("").with("2025-01-14.md", format!("{text}\n\nI will never sell the piano. #home"));
    world.with("2026-03-01.md", "Tuned the piano. #home").ghost().report.held == 1
}

#[test]
fn no_half_of_a_sentence_is_quoted_where_a_mark_may_not_end_it() {
    for sentence in [
        "Ich werde die Wohnung in der Goethestr. auf keinen Fall kaufen.",
        "Ich habe beschlossen, bis zum 30.06. nicht zu kündigen.",
        "Ich werde zu meinem 40. Geburtstag keine Party machen.",
        "Ich mag keine Großstädte, d. h. Berlin kommt nicht in Frage.",
        "Ich werde nie 1,2 Mio. Euro für ein Haus bezahlen.",
        "Je refuse de payer env. 900 euros pour un studio.",
        "Nunca voy a vivir en EE. UU. porque la sanidad es carísima.",
        "Vou vender o apto. se o condomínio subir de novo.",
        "I will pack the tent, the stove etc. unless it rains.",
        "I will run for 20 min. unless it rains.",
        "I will cancel the appt. unless the rain stops soon.",
        "I will sell the van on Jan. 5 if nobody needs it.",
        "我觉得《你好！李焕英》不值得再看一遍。",
        "転職したほうがいいのかな？とは全く思わない。",
        "「もう無理。」と思ったけど、ランニングは続けることにした。",
    ] {
        assert!(quotable(sentence).iter().all(|quote| quote == sentence), "{sentence}");
    }
}

#[test]
fn sentences_that_only_look_cut_are_quoted() {
    for text in [
        "I sold the van. it was too old for us.",
        "we sold the van. nobody wanted to drive it.",
        "I will never buy a Mac. iPhones are bad enough for me.",
        "I will keep the old stack for now. npm broke again today.",
        "I should make time for my art. [[Painting]] keeps me sane.",
        "The price went up to 40. Nobody will pay that for it.",
        "Ich bin jetzt 40. Das ist gar nicht so schlimm.",
        "今日は上司と面談だった。とても疲れる一日だった。",
    ] {
        assert_eq!(quotable(text).len(), 2, "{text}");
    }
}

#[test]
fn a_view_is_anothers_by_its_subject_or_its_form() {
    for text in [
        "My parents always say that renting is a waste of money.",
        "I like the flat but my parents think renting is a waste.",
        "Anna und Paul finden, dass ein Auto zu teuer ist.",
        "Meine Kollegen finden, dass Homeoffice überbewertet ist.",
        "Jonas denkt, dass ein eigenes Auto Geldverschwendung ist.",
        "Ein Elektroauto sei reine Geldverschwendung.",
        "Ein Auto ist reine Geldverschwendung, so mein Vater.",
        "‚Ich werde nie wieder ein Auto kaufen.‘",
        "Paul pense qu'une voiture en ville est inutile.",
        "Selon mon chef, le projet avance trop lentement.",
        "Sabine erzählte, in Lissabon sei alles teuer geworden.",
        "Según mi jefe, el proyecto va demasiado lento.",
        "Para mi padre, alquilar es tirar el dinero.",
        "Noël trouvait que la voiture était inutile en ville.",
        "Silvester findet, dass ein Auto Geldverschwendung ist.",
        "Para Reyes, alquilar es tirar el dinero.",
        "Segundo Pedro, ter carro não vale a pena.",
        "老板的意思是这个项目不值得做。",
        "小李觉得考研没有意义，还不如早点工作。",
        "聽說在台北買車根本是浪費錢。",
        "田中さんはもう二度と車を買わないそうだ。",
        "僕は二度と他人の期待のために生きない。――村上春樹",
        "Volgens Jan is een eigen auto niet nodig.",
        "De: Pedro\nEnviada em: 13 de janeiro\nPara: Ana\n\nNunca mais vou comprar carro.",
        "发件人：王磊\n发送时间：周一\n收件人：李娜\n\n我再也不买车了，养车太浪费钱。",
    ] {
        assert_eq!(quotable(text), [""; 0], "{text}");
    }
    for text in [
        "I always say that renting is a waste of money.",
        "I need to stop worrying about what people think.",
        "Stop caring what others think of me.",
        "I should help students think for themselves.",
        "Dropped the customer claim form for good.",
        "Ich werde öfter Nein sagen.",
        "Muss endlich Ruhe finden, sonst geht es nicht.",
        "Llegué a entender que necesito descansar.",
        "自由的意思是可以拒绝。",
        "我决定用闹钟提醒我喝水。",
        "子どもにはちゃんと教えてあげたい。",
        "Ich will nie in Berlin wohnen, weil man dort keine Wohnung findet.",
        "Das Treffen findet bestimmt nie wieder statt.",
        "Ich bleibe hier, es sei denn, die Miete steigt.",
        "Pour moi, la voiture est une arnaque.",
        "Para Navidad, quiero una bicicleta nueva.",
        "Pour Noël, je veux rester à la maison.",
        "Para Madrid quiero un piso con terraza.",
        "Eu já disse que nunca mais vou comprar carro.",
        "我决定以后再也不看网络小说。",
        "この町は本当に素晴らしい。",
    ] {
        assert_eq!(quotable(text), [text]);
    }
}

#[test]
fn pain_is_known_in_a_sentence_too_short_to_show_its_language() {
    for text in [
        "Hoy murió papá.",
        "Oma heute früh gestorben.",
        "Mamie décédée hier soir.",
        "Vovó faleceu ontem.",
        "祖母、今朝他界。",
        "Mijn moeder is in mei overleden.",
        "Вчера умерла бабушка.",
        "Ich werde Papas Tod nie verwinden.",
        "Ich glaube, Mama hat wieder Krebs.",
        "Ich werde die Trennung von Anna nie verkraften.",
        "Nunca voy a olvidar a mi abuelo en su lecho de muerte.",
        "Minha mãe fez outro AVC.",
        "Rupture avec Paul hier soir.",
        "Ich wurde als Kind missbraucht.",
        "我再也不想忍受家暴了。",
        "母が乳がんと診断された。",
    ] {
        assert!(is_held(text), "{text}");
    }
    for text in [
        "[[separation]]",
        "AVC codec",
        "Krebs cycle",
        "- [[Parkinson's Law]]",
        "Veuve Clicquot",
        "Мы разводим кур на даче.",
        "周末期待去爬山。",
        "Ich mag die Trennung von Arbeit und Freizeit.",
        "这部分手动流程太慢了。",
        "其他界面都很好看。",
        "庭にみかんの木を植えた。",
    ] {
        assert!(!is_held(text), "{text}");
    }
}

#[test]
fn a_word_that_is_often_harmless_holds_back_only_its_paragraph() {
    for text in
        ["Mon père s'est éteint hier soir.", "Ele não resistiu à cirurgia.", "彼女に振られた。", "Mi ex ha vuelto."]
    {
        assert!(!is_held(text), "{text}");
        let world = World::new("").with("2025-01-14.md", format!("{text} I will never sell the piano. #home"));
        assert_eq!(world.with("2026-03-01.md", "Tuned the piano. #home").ghost().report.held, 1, "{text}");
    }
}

#[test]
fn the_voice_parses_no_other_language_as_english_and_misnames_no_stance() {
    never_says("Mijn baan is saai en ik wil weg.", &["baan"]);
    never_says("I prezzi a Milano sono assurdi.", &["prezzi"]);
    never_says("我决定不了要不要换工作。", &["decision", "decid"]);
    never_says("Ich plane nicht, nach Berlin zu ziehen.", &["done, dropped", "plan"]);
}
